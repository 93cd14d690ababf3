import { isBinary } from "@rie/files";
import { holdsNoWiring } from "@rie/frameworks/unused";
import { type Index, traitsOf } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import type { SymbolFact } from "@rie/model";
import { ownerOf } from "../symbols/hierarchy.ts";
import { textAround } from "./text-around.ts";

const word = /#?[\p{L}_$][\p{L}\p{N}_$]*/gu;
/** The fixed start of a name that is put together, as in `` `on${event}` ``, `"on" + event` and `f"on_{event}"`. */
const nameStart = /(?<=["'`])[A-Za-z_]\w+(?=\$?\{|%s|["'`]\s*\+)/g;
const nameEnd = /(?<=\$\{[^{}\n]{1,80}\}|\bf["']\{\w+\}|\+\s*["'`])[A-Z_]\w+(?=["'`])/g;

/**
 * Tells whether a symbol's name stands anywhere that the index cannot explain: on a value without a known type, in a
 * string, in a template or in a config. A comment does not count. `symbols` are those that will be asked about.
 */
export function spelledNames(
  index: Index,
  loaded: ReadonlySet<string>,
  symbols: readonly SymbolFact[],
): (symbol: SymbolFact) => boolean {
  const open = new Set(symbols.flatMap((symbol) => namesOf(index, symbol)));
  const [starts, ends] = [new Set<string>(), new Set<string>()];
  const isTraced = (file: string): boolean => index.graph.has(file) && !traitsOf(file).matchesByName;
  const isRead = (file: string): boolean => (isTraced(file) ? loaded.has(file) : !holdsNoWiring(file));
  for (const file of open.size > 0 ? factsOf(index).files.filter(isRead) : []) {
    const text = index.textOf(file) ?? "";
    if (isBinary(text)) continue;
    const isExplained = isTraced(file) ? explainer(index, file) : () => false;
    for (const { 0: found, index: at } of text.matchAll(word)) {
      const name = open.has(found) ? found : found.replace("#", "");
      if (open.has(name) && !isExplained(name, at + found.length - name.length)) open.delete(name);
    }
    if (!/\]\s*\(|getattr|getMethod|Reflect\./.test(text)) continue;
    for (const [start] of text.matchAll(nameStart)) starts.add(start);
    for (const [end] of text.matchAll(nameEnd)) ends.add(end);
  }
  const isBuilt = (name: string): boolean =>
    [...name].some(
      (letter, at) =>
        (starts.has(name.slice(0, at)) && /_|\p{Lu}/u.test(name[at - 1] + letter)) || ends.has(name.slice(at)),
    );
  return (symbol) => namesOf(index, symbol).some((name) => !open.has(name)) || isBuilt(symbol.name);
}

/** A member of an enum can be reached by its value too, as a key of an object. */
function namesOf(index: Index, symbol: SymbolFact): string[] {
  const { after } = textAround(index, symbol);
  const value = symbol.kind === "enum_member" ? /^\s*=\s*["']([A-Za-z_]\w*)["']/.exec(after)?.[1] : undefined;
  return [symbol.name, ...(value ? [value] : [])];
}

/** Tells whether a word is a declaration, a use with a target, or part of a comment. */
function explainer(index: Index, file: string): (name: string, at: number) => boolean {
  const isNoKey = (symbol: SymbolFact): boolean => ownerOf(index, symbol)?.kind !== "variable";
  let known: ReadonlySet<string> | undefined;
  return (name, at) => {
    const lines = index.lines(file);
    const symbols = index.symbolsIn(file);
    known ??= new Set(
      [...[...symbols.values()].filter(isNoKey), ...index.referencesFrom(file).filter(({ target }) => target)].map(
        ({ line, column }) => `${line}:${column}`,
      ),
    );
    const line = lines.lineAt(at);
    const before = lines.text.slice(Math.max(lines.startOf(line), at - 300), at);
    if (known.has(`${line}:${at - lines.startOf(line) + 1}`) || isComment(file, before)) return true;
    // An overload, the second of two accessors, or an enum's own value.
    const isOwn = /^[\s\w]*$/.test(before);
    return [...symbols.values()].some((symbol) =>
      symbol.kind === "enum_member"
        ? symbol.line === line && /\w\s*=\s*["']$/.test(before)
        : isOwn && symbol.name === name && symbol.spans.some(([first, last]) => first <= line && line <= last),
    );
  };
}

function isComment(file: string, before: string): boolean {
  const marker = traitsOf(file).lineComment ?? "//";
  const at = before.indexOf(marker);
  return (
    (at >= 0 && !/["'`:]/.test(before.slice(0, at).replace(/:\s/g, ""))) || /^\s*(?:\/\*|\* )(?!.*\*\/)/.test(before)
  );
}
