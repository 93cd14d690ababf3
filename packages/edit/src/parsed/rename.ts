import { directoryOf, LineMap, parsedLanguageOf, type Reference, type SymbolFact, symbolName } from "@rie/model";
import type { Linked } from "../host.ts";
import type { Splice } from "../plan/splice.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { wordPattern } from "../refactor/sources-matching.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { nameFault } from "./name-fault.ts";
import { parsedIn } from "./spans.ts";

type Links = ReadonlyMap<string, Linked>;

const mostListed = 20;

/** Renames a symbol of a language without a compiler, if every use of it is certain, and stays so under the new name. */
export async function renameParsed(copy: WorkingCopy, symbol: SymbolFact, name: string): Promise<Refusal | undefined> {
  const old = symbol.name;
  const malformed = nameFault(symbol, name);
  if (malformed || name === old) return malformed;
  const words = new RegExp(wordPattern([old, name]));
  const before = await copy.host.linkWith(copy.drafts(), symbol.file, words);
  if (!before.has(symbol.file))
    return { refused: `${symbol.file} is not indexed, so its uses are not known. Use replace_text.` };
  const family = familyOf(symbol, before);
  const isOurs = ({ target }: Reference): boolean => target !== undefined && family.has(symbolName(target));
  const written = referencesIn(before).filter((use) => use.name === old && isWritten(use));
  const doubtful = written.filter((use) =>
    use.resolution === "unresolved" ? use.detail === "untyped" : use.resolution === "ambiguous" && isOurs(use),
  );
  if (doubtful.length > 0) {
    const places = [...new Set(doubtful.map(({ file, line }) => `${file}:${line}`))];
    const listed = `${places.slice(0, mostListed).join(", ")}${places.length > mostListed ? `, and ${places.length - mostListed} more` : ""}`;
    return {
      refused: `These uses of "${old}" are ambiguous, and may or may not mean ${symbol.key}: ${listed}. Give their receivers a declared type, or use replace_text.`,
    };
  }
  const uses = written.filter(isOurs);
  const fault = clashOf([...family.values()], uses, name, before);
  if (fault) return { refused: fault };

  for (const home of new Set([...family.values(), ...uses].map(({ file }) => file))) {
    const file = copy.open(home);
    if (isRefusal(file)) return file;
    copy.splice(file, await splicesIn(copy, file, family, uses, symbol, name));
  }
  const after = await copy.host.linkWith(copy.drafts(), symbol.file, words);
  const changed = firstDifference(meaningsOf(before, [old, name]), meaningsOf(after, [old, name]));
  if (changed)
    return {
      refused: `With ${symbol.key} renamed to "${name}", a name at ${changed} would mean something else. Choose another name, or change that place first.`,
    };
  copy.cautions.push(...(await leftovers(after, old)));
  return keepFileName(copy, symbol, name);
}

/** The symbol with all that it overrides or that override it, and for a class, the constructors that bear its name. */
function familyOf(symbol: SymbolFact, links: Links): Map<string, SymbolFact> {
  const symbols = new Map(
    [...links.values()].flatMap(({ symbols }) => symbols.map((one) => [symbolName(one), one] as const)),
  );
  const ties = referencesIn(links).flatMap(({ file, within = "", target, detail }) =>
    detail === "overrides" && target ? [[symbolName({ file, key: within }), symbolName(target)]] : [],
  );
  for (const [id, { file, kind, parent = "" }] of symbols)
    if (kind === "constructor") ties.push([id, symbolName({ file, key: parent })]);
  const family = new Map([[symbolName(symbol), symbol]]);
  for (const id of family.keys()) {
    for (const other of ties.filter((tie) => tie.includes(id)).flat()) {
      const relative = symbols.get(other);
      if (relative?.name === symbol.name) family.set(other, relative);
    }
  }
  return family;
}

function clashOf(
  family: readonly SymbolFact[],
  uses: readonly Reference[],
  name: string,
  links: Links,
): string | undefined {
  const [{ file: home, key }] = family as [SymbolFact];
  const isGo = parsedLanguageOf(home) === "go";
  const scopeOf = ({ file, owner }: SymbolFact): string => `${isGo ? directoryOf(file) : file} ${owner}`;
  const scopes = new Set(family.map(scopeOf));
  const taken = [...links.values()]
    .flatMap(({ symbols }) => symbols)
    .find((other) => other.name === name && scopes.has(scopeOf(other)));
  if (taken)
    return `"${name}" is already declared in the same scope, at ${taken.file}:${taken.line}. Choose another name, or rename that one first.`;
  const outside =
    isGo && !/^\p{Lu}/u.test(name) && [...uses, ...family].find(({ file }) => directoryOf(file) !== directoryOf(home));
  return outside
    ? `"${name}" would not be exported, and ${key} is used at ${outside.file}:${outside.line}. Start it with a capital.`
    : undefined;
}

async function splicesIn(
  copy: WorkingCopy,
  file: string,
  family: ReadonlyMap<string, SymbolFact>,
  uses: readonly Reference[],
  { name: old, kind }: SymbolFact,
  name: string,
): Promise<Splice[]> {
  const text = copy.text(file) ?? "";
  const lines = new LineMap(text);
  const { declarations } = (await parsedIn(copy, file)).outline;
  const declared = declarations
    .filter(({ key = "", span }) => span && family.has(symbolName({ file, key })))
    .map(({ at }) => at);
  const used = uses.filter((use) => use.file === file).map(({ line, column }) => lines.startOf(line) + column - 1);
  const listed = [...text.matchAll(/^__all__\b[^=\n]*=\s*[[(][^\])]*/gm)].flatMap(({ 0: list, index }) =>
    kind === "method" || kind === "property"
      ? []
      : [...list.matchAll(new RegExp(`(?<=["'])${old}(?=["'])`, "g"))].map((found) => index + found.index),
  );
  return [...new Set([...declared, ...used, ...listed])]
    .filter((start) => text.startsWith(old, start))
    .map((start) => {
      const end = start + old.length;
      // Rust's `Point { x }` names a field and a local at once.
      const isShorthand =
        file.endsWith(".rs") &&
        kind === "property" &&
        /[{,]\s*$/.test(text.slice(Math.max(0, start - 200), start)) &&
        /^\s*[,}]/.test(text.slice(end));
      return { start, end, text: isShorthand ? `${name}: ${old}` : name };
    });
}

/** What each use of some names means. A rename moves no line, so lines tell uses and declarations apart. */
function meaningsOf(links: Links, names: readonly string[]): string[] {
  const lineOf = ({ target }: Reference): number | undefined =>
    links.get(target?.file ?? "")?.symbols.find(({ key }) => key === target?.key)?.line;
  return referencesIn(links)
    .filter((use) => names.includes(use.name) && (use.resolution === "resolved" || use.resolution === "external"))
    .map((use) => `${use.file}:${use.line}\0${use.kind} ${use.target?.file} ${lineOf(use)}`)
    .sort();
}

function firstDifference(before: readonly string[], after: readonly string[]): string | undefined {
  const at = [...before, ""].findIndex((meaning, position) => meaning !== (after[position] ?? ""));
  return at < 0 ? undefined : [before[at], after[at]].sort()[0]?.split("\0")[0];
}

/** The old name where the parser sees no name, or no symbol: in strings, keyword arguments and macros. */
async function leftovers(links: Links, old: string): Promise<string[]> {
  const { parseFile } = await import("@rie/syntax/languages");
  const places: string[] = [];
  for (const [file, { text }] of links) {
    const found = [...text.matchAll(new RegExp(wordPattern([old]), "g"))];
    const parsed = found.length > 0 ? await parseFile(file, text) : undefined;
    if (!parsed) continue;
    const known = new Set(
      [...parsed.uses, ...parsed.outline.declarations, ...parsed.outline.imports].map(({ at }) => at),
    );
    const lines = new LineMap(text);
    for (const { index } of found) {
      if (!known.has(index) && !parsed.comments.some(({ start, end }) => start <= index && index < end))
        places.push(`${file}:${lines.lineAt(index)}`);
    }
  }
  const some = [...new Set(places)];
  return some.length > 0
    ? [
        `"${old}" still stands in a string, an argument's label or a macro, at ${some.slice(0, 5).join(", ")}${some.length > 5 ? ", …" : ""}.`,
      ]
    : [];
}

/** Java wants a public type in a file of its name. */
function keepFileName(copy: WorkingCopy, { file, name: old, owner }: SymbolFact, name: string): Refusal | undefined {
  if (owner !== undefined || !`/${file}`.endsWith(`/${old}.java`)) return undefined;
  const to = copy.open(`${file.slice(0, -`${old}.java`.length)}${name}.java`);
  if (isRefusal(to)) return to;
  if (copy.text(to) !== undefined) return { refused: `${to} exists already. Choose another name.` };
  copy.move(file, to);
  return undefined;
}

function referencesIn(links: Links): Reference[] {
  return [...links.values()].flatMap(({ references }) => references);
}

/** The others are links that the index adds to a name that means something else. */
function isWritten({ detail }: Reference): boolean {
  return !["constructor", "destructured", "implied", "overrides"].includes(detail ?? "");
}
