import { listed, symbolName, wordPattern } from "@rie/model";
import { linesOf, treeSitterLanguageOf } from "../languages.ts";
import { parseFile } from "../syntax/parse-file.ts";
import type { Range } from "../syntax/parsed-file.ts";
import { type ResolvedFiles, symbolsIn, unboundPlaces } from "./resolved-files.ts";
import type { RefactorRules, Rename } from "./rules.ts";

/** What may still need the old name, though no use of the symbol is known there. */
export async function renameWarnings(rename: Rename, after: ResolvedFiles, rules: RefactorRules): Promise<string[]> {
  const { name, owner } = rename.symbol;
  const unread = await unreadPlaces(after, name);
  const unbound = owner === undefined ? unboundPlaces(after, [name]) : [];
  const renamed = new Set(rename.related.map(symbolName));
  const fitting = symbolsIn(rename.files)
    .filter((one) => one.name === name && one.owner !== undefined && !renamed.has(symbolName(one)))
    .flatMap((one) => (rules.fits?.(one, rename) ? symbolName(one) : []));
  return [
    unread.length > 0 &&
      `"${name}" still stands where it names no symbol, as in a string or a macro, at ${listed(unread)}.`,
    unbound.length > 0 && `"${name}" was left where its meaning is not known: ${listed(unbound)}.`,
    fitting.length > 0 && `${listed(fitting)} kept the name, so types that fitted each other may no longer.`,
    ...(rules.renameWarnings?.(rename) ?? []),
  ].filter((warning) => typeof warning === "string");
}

/** These bases call no method of a subclass by an ordinary name. */
const inertBase = /(?:Exception|Error|Warning|Enum|Flag|NamedTuple|TypedDict)$|^(?:str|int|float|tuple|list|dict|set)$/;

/** For a language in which a member overrides without saying so. */
export function libraryBaseWarning({ symbol, related, files }: Rename): string | undefined {
  const base = related
    .flatMap(({ file, parent = "" }) => files.get(file)?.libraryBases.get(parent) ?? [])
    .find((one) => !inertBase.test(one));
  return base && `${base} is a library's class, and may use "${symbol.name}" by that name.`;
}

/** In strings, keyword arguments, macros, unnamed interfaces, and examples that run as tests. */
async function unreadPlaces(files: ResolvedFiles, name: string): Promise<string[]> {
  const places: string[] = [];
  for (const [file, { text }] of files) {
    const found = [...text.matchAll(new RegExp(wordPattern([name]), "g"))];
    if (found.length === 0) continue;
    const { uses, comments, outline } = await parseFile(file, text);
    const declared = outline.declarations.filter(({ kind, key }) => kind !== "method" || key !== undefined);
    const known = new Set([...uses, ...declared].map(({ at }) => at));
    const lines = linesOf(file, text);
    const pattern = treeSitterLanguageOf(file).traits.doctests?.examples;
    const examples = [...(pattern ? text.matchAll(pattern) : [])].map(({ 0: { length }, index }) => ({
      start: index,
      end: index + length,
    }));
    for (const { index } of found) {
      const line = lines.lineAt(index);
      const isAround = ({ start, end }: Range): boolean => start <= index && index < end;
      const isRead = [...comments, ...outline.imports].some(isAround) && !examples.some(isAround);
      if (!known.has(index) && !isRead && !lines.textOf(line).startsWith("package ")) places.push(`${file}:${line}`);
    }
  }
  return places;
}
