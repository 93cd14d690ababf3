// The declarations that must keep one name, and what forbids them a new one.

import { languageOf } from "@rie/indexer";
import { parseFile } from "@rie/languages/parser";
import { directoryOf, type Reference, type SymbolFact, symbolName } from "@rie/model";
import { jvmTies } from "./jvm-rename.ts";
import { type Links, leadOf, placeOf, referencesIn, symbolsIn } from "./links.ts";

export type Relatives = readonly [SymbolFact, ...SymbolFact[]];

/** The symbol, all that it overrides or that override it, a class's constructors, and their twins in Python's stubs. */
export function relativesOf(symbol: SymbolFact, links: Links): Relatives {
  const namesakes = new Map(
    symbolsIn(links).flatMap((one) => (one.name === symbol.name ? [[symbolName(one), one] as const] : [])),
  );
  const ties = [...overridesIn(links), ...jvmTies([...namesakes.values()], links)];
  for (const [id, { file, key, kind, parent = "" }] of namesakes) {
    if (kind === "constructor") ties.push([id, symbolName({ file, key: parent })]);
    if (file.endsWith(".pyi")) ties.push([id, symbolName({ file: file.slice(0, -1), key })]);
  }
  const ids = new Set([symbolName(symbol)]);
  for (const id of ids)
    for (const other of ties.filter((tie) => tie.includes(id)).flat()) if (namesakes.has(other)) ids.add(other);
  return [symbol, ...[...ids].slice(1).flatMap((id) => namesakes.get(id) ?? [])];
}

/** Why the name is not the repository's to change. */
export async function foreignName(relatives: Relatives, links: Links): Promise<string | undefined> {
  const overriders = new Set(overridesIn(links).map(([member]) => member));
  for (const symbol of relatives.filter((one) => !overriders.has(symbolName(one)))) {
    const { file, key } = symbol;
    const { declarations = [], imports = [] } = (await parseFile(file, links.get(file)?.text ?? ""))?.outline ?? {};
    const own = declarations.find((one) => one.key === key);
    if (own?.space === "impl") return `${key} stands for an impl on a library's type, and cannot be renamed.`;
    const isFolder =
      own?.kind === "namespace" && imports.some((one) => one.scope === own.inner && one.marks?.includes("mod"));
    if (isFolder) return `${key} also names the folder of its modules. Use replace_text and move_file.`;
    const isInImpl = file.endsWith(".rs") && declarations[own?.parent ?? -1]?.kind === "attachment";
    const overrides = isInImpl
      ? declarations[own?.parent ?? -1]?.bases !== undefined
      : symbol.owner !== undefined && /(?:^|[\s@.(])[oO]verride\s/.test(leadOf(links, symbol));
    if (overrides) return `${key} at ${placeOf(symbol)} takes its name from a library's member, and cannot be renamed.`;
  }
  return undefined;
}

export function clashOf(
  relatives: Relatives,
  uses: readonly Reference[],
  name: string,
  links: Links,
): string | undefined {
  const [{ file: home, key }] = relatives;
  const isGo = languageOf(home)?.name === "go";
  const scopeOf = ({ file, owner }: SymbolFact): string => `${isGo ? directoryOf(file) : file} ${owner}`;
  const scopes = new Set(relatives.map(scopeOf));
  const taken = symbolsIn(links).find(
    (other) => other.name === name && scopes.has(scopeOf(other)) && !isFieldBeside(relatives[0], other),
  );
  if (taken)
    return `"${name}" is already declared in the same scope, at ${placeOf(taken)}. Choose another name, or rename that one first.`;
  if (!isGo || /^\p{Lu}/u.test(name)) return undefined;
  const outside = [...uses, ...relatives].find(({ file }) => directoryOf(file) !== directoryOf(home));
  return (
    outside && `"${name}" would not be exported, and ${key} is used at ${placeOf(outside)}. Start it with a capital.`
  );
}

/** Rust keeps fields and methods apart, so a getter may take or leave its field's name. */
export function isFieldBeside(method: SymbolFact, other: SymbolFact | undefined): boolean {
  return method.file.endsWith(".rs") && method.kind === "method" && other?.kind === "property" && !other.static;
}

function overridesIn(links: Links): [member: string, base: string][] {
  return referencesIn(links).flatMap(({ file, within = "", target, detail }): [string, string][] =>
    detail === "overrides" && target ? [[symbolName({ file, key: within }), symbolName(target)]] : [],
  );
}
