import { posix } from "node:path";
import { isFunctionKind, type Reference, type SymbolId } from "@rie/model";
import { type Corpus, filesAt, rowsSpelling } from "@rie/search";
import type { SearchRow } from "@rie/store";

interface IndirectLink {
  readonly to: SymbolId;
  readonly line: number;
  readonly kind: "value" | "event" | "link";
}

interface Place {
  readonly file: string;
  readonly line: number;
}

/** Each takes the receiver, and the first argument if that is a string or a name. */
const callOf = (verbs: string): RegExp =>
  new RegExp(
    `(?:\\b(\\w+)[?!]?\\.|(?<!\\w))\\$?(?:${verbs})\\(\\s*(?:new \\w*Event\\()?(?:["'\`]([\\w:./-]+)["'\`]|(?:\\w+\\.)*(\\w+))?`,
    "i",
  );
const emits = callOf("emit|emitAsync|fire|trigger|publish|dispatch|dispatchEvent|notify|next|send");
const listens = callOf("on|once|onEvent|listen|subscribe|connect|addListener|addEventListener");
const loads = /\b(?:Worker|URL|fork|import)\(\s*["'`](\.[\w./-]+)["'`]/;
/** A channel with more listeners is a bus that says nothing about one flow. */
const mostTargets = 8;

/** Where some code leads without naming it: to a stored callback, to the listeners of an event, or into a file that it loads. */
export function indirectLinks(corpus: Corpus, from: SearchRow, sites: readonly Reference[]): IndirectLink[] {
  const linksTo = (targets: readonly SymbolId[], line: number, kind: IndirectLink["kind"]): IndirectLink[] =>
    targets.length > mostTargets ? [] : targets.map((to) => ({ to, line, kind }));
  const { text, isComment, byKey } = corpus.passagesIn(from.file);
  const written = (byKey.get(from.key)?.lines ?? []).flatMap((line) => {
    const code = isComment[line] ? "" : (text[line] ?? "").slice(0, 300);
    const [emitted, path] = [emits.exec(code), loads.exec(code)?.[1]];
    const files = path === undefined ? [] : filesAt(corpus, posix.join(posix.dirname(from.file), path));
    return [
      ...linksTo(emitted ? listenersOf(corpus, { file: from.file, line }, emitted) : [], line, "event"),
      ...linksTo(
        files.map((file) => ({ file, key: "" })),
        line,
        "link",
      ),
    ];
  });
  return [...written, ...sites.flatMap((site) => linksTo(storedIn(corpus, site), site.line, "value"))];
}

/** The functions that are assigned to a field or a variable which is called. */
function storedIn(corpus: Corpus, { kind, target }: Reference): SymbolId[] {
  const called = kind === "call" && target ? corpus.row(target) : undefined;
  if (called?.kind !== "property" && called?.kind !== "variable") return [];
  const writes = corpus.index.referencesTo(called).filter((use) => use.kind === "write");
  return writes.flatMap((write) => functionsAt(corpus, write));
}

/** An event is known by its name, by the constant that holds its name, or by the emitter that is all its own. */
function listenersOf(corpus: Corpus, place: Place, [, receiver, name, argument]: RegExpExecArray): SymbolId[] {
  const listening = ({ file, line }: Place): RegExpExecArray | null =>
    listens.exec(corpus.passagesIn(file).text[line]?.slice(0, 300) ?? "");
  const bySymbol = (spelled: string | undefined, part: 1 | 3): Place[] => {
    const { target } = usesAt(corpus, place).find((use) => use.name === spelled && use.kind === "read") ?? {};
    return target ? corpus.index.referencesTo(target).filter((use) => listening(use)?.[part] === use.name) : [];
  };
  const byName = (): Place[] =>
    rowsSpelling(corpus, name ?? "").flatMap(({ file, key }) =>
      (corpus.passagesIn(file).byKey.get(key)?.lines ?? [])
        .map((line) => ({ file, line }))
        .filter((one) => listening(one)?.[2] === name),
    );
  const byConstant = name === undefined ? bySymbol(argument, 3) : byName();
  const isOwnEmitter = (one: Place): boolean => listening(one)?.[2] === undefined;
  const places = byConstant.length > 0 || name !== undefined ? byConstant : bySymbol(receiver, 1).filter(isOwnEmitter);
  return places.flatMap((one) => {
    const named = functionsAt(corpus, one);
    return named.length > 0 ? named : [holderAt(corpus, one)];
  });
}

function usesAt({ index, foreign }: Corpus, { file, line }: Place): Reference[] {
  return foreign.has(file) ? [] : index.referencesFrom(file).filter((use) => use.line === line);
}

/** Those that a line hands on, or that a callback written there calls. */
function functionsAt(corpus: Corpus, place: Place): SymbolId[] {
  const isCallback = /=>|->|\blambda\b/.test(corpus.passagesIn(place.file).text[place.line] ?? "");
  return usesAt(corpus, place).flatMap(({ kind, target, name }) => {
    const isHanded = kind === "read" || (kind === "call" && isCallback && !listens.test(`${name}(`));
    return isHanded && target && isFunctionKind(corpus.row(target)?.kind ?? "") ? [target] : [];
  });
}

/** The innermost symbol around a line. */
function holderAt(corpus: Corpus, { file, line }: Place): SymbolId {
  const holders = [...corpus.passagesIn(file).byKey].filter(([, { lines }]) => lines.includes(line));
  return { file, key: holders.sort(([, a], [, b]) => a.lines.length - b.lines.length)[0]?.[0] ?? "" };
}
