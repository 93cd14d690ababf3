// The declarations that must keep one name, and what forbids them a new one.

import { type SymbolFact, symbolName } from "@rie/model";
import { parseFile } from "../syntax/parse-file.ts";
import { hasDecorator, placeOf, type ResolvedFiles, referencesIn, symbolsIn } from "./resolved-files.ts";
import type { RefactorRules, Relation, Rename } from "./rules.ts";

/** The symbol, all that it overrides or that override it, a class's constructors, and what the language adds. */
export function relatedSymbols(symbol: SymbolFact, files: ResolvedFiles, rules: RefactorRules): SymbolFact[] {
  const namesakes = new Map(
    symbolsIn(files).flatMap((one) => (one.name === symbol.name ? [[symbolName(one), one] as const] : [])),
  );
  const relations = [...overridesIn(files), ...(rules.relations?.([...namesakes.values()], files) ?? [])];
  for (const [id, { file, kind, parent = "" }] of namesakes)
    if (kind === "constructor") relations.push([id, symbolName({ file, key: parent })]);
  const ids = new Set([symbolName(symbol)]);
  for (const id of ids)
    for (const other of relations.filter((pair) => pair.includes(id)).flat()) if (namesakes.has(other)) ids.add(other);
  return [symbol, ...[...ids].slice(1).flatMap((id) => namesakes.get(id) ?? [])];
}

/** Why the name is not the repository's to change. */
export async function foreignName({ related, files }: Rename, rules: RefactorRules): Promise<string | undefined> {
  const overriders = new Set(overridesIn(files).map(([member]) => member));
  for (const symbol of related.filter((one) => !overriders.has(symbolName(one)))) {
    const fault = rules.fixedName?.(symbol, (await parseFile(symbol.file, files.get(symbol.file)?.text ?? "")).outline);
    if (fault) return fault;
    const overrides = symbol.modifiers.includes("override") || hasDecorator(symbol, /^[oO]verride$/);
    if (symbol.owner !== undefined && overrides) return overridesLibrary(symbol);
  }
  return undefined;
}

export function overridesLibrary(symbol: SymbolFact): string {
  return `${symbol.key} at ${placeOf(symbol)} takes its name from a library's member, and cannot be renamed.`;
}

export function clashOf({ symbol, name, related, files }: Rename, rules: RefactorRules): string | undefined {
  const scopeOf = ({ file, owner }: SymbolFact): string => `${rules.scopeOf?.(file) ?? file} ${owner}`;
  const scopes = new Set(related.map(scopeOf));
  const taken = symbolsIn(files).find(
    (other) => other.name === name && scopes.has(scopeOf(other)) && !rules.mayShareName?.(symbol, other),
  );
  return (
    taken &&
    `"${name}" is already declared in the same scope, at ${placeOf(taken)}. Choose another name, or rename that one first.`
  );
}

function overridesIn(files: ResolvedFiles): Relation[] {
  return referencesIn(files).flatMap(({ file, within = "", target, detail }): Relation[] =>
    detail === "overrides" && target ? [[symbolName({ file, key: within }), symbolName(target)]] : [],
  );
}
