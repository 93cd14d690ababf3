// The declarations that must keep one name, and what forbids them a new one.

import { groupBy, type SymbolFact, symbolName } from "@rie/model";
import { parseFile } from "../syntax/parse-file.ts";
import {
  hasDecorator,
  isChoice,
  isWritten,
  placeOf,
  type ResolvedFiles,
  referencesIn,
  symbolsIn,
} from "./resolved-files.ts";
import type { RefactorRules, Relation, Rename } from "./rules.ts";

/** The symbol, all that it overrides or that override it, a class's constructors, and what the language adds. */
export function relatedSymbols(symbol: SymbolFact, files: ResolvedFiles, rules: RefactorRules): SymbolFact[] {
  const namesakes = new Map(
    symbolsIn(files).flatMap((one) => (one.name === symbol.name ? [[symbolName(one), one] as const] : [])),
  );
  const relations = [
    ...overridesIn(files),
    ...twinsIn(files, namesakes),
    ...(rules.relations?.([...namesakes.values()], files) ?? []),
  ];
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

/** Each of a group with its first. */
export function pairsOf(groups: Iterable<readonly SymbolFact[]>): Relation[] {
  return [...groups].flatMap(([first, ...others]) =>
    first ? others.map((one): Relation => [symbolName(one), symbolName(first)]) : [],
  );
}

/** The declarations in different files among which a build or a fallback chooses for one use. */
function twinsIn(files: ResolvedFiles, namesakes: ReadonlyMap<string, SymbolFact>): Relation[] {
  const open = referencesIn(files).filter(
    (use) => use.resolution === "ambiguous" && use.target && namesakes.has(symbolName(use.target)),
  );
  const groups = [...groupBy(open.filter(isWritten), (use) => `${placeOf(use)}:${use.column}`).values()]
    .filter(([use]) => isChoice(use, files))
    .map((uses) => uses.flatMap(({ target }) => (target && namesakes.get(symbolName(target))) ?? []));
  const areTwins = (all: readonly SymbolFact[]): boolean =>
    new Set(all.map(({ owner }) => owner)).size === 1 && new Set(all.map(({ file }) => file)).size === all.length;
  return pairsOf(groups.filter(areTwins));
}

function overridesIn(files: ResolvedFiles): Relation[] {
  return referencesIn(files).flatMap(({ file, within = "", target, detail }): Relation[] =>
    detail === "overrides" && target ? [[symbolName({ file, key: within }), symbolName(target)]] : [],
  );
}
