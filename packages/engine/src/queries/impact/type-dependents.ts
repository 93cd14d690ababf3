import { type SymbolFact, symbolName } from "@rie/model";
import { implementationsOfMember, ownerOf, subtypesOf } from "../hierarchy.ts";
import type { Index } from "../index-view.ts";
import { reExportsOf } from "../re-exports.ts";

/**
 * The files whose types can change when some symbols go, followed symbol by symbol: a file that names one, and on
 * from every declaration whose own type is made from it. It is far smaller than following imports, and leaves out
 * only types that are computed from a member without naming it.
 */
export function typeDependents(index: Index, removed: readonly SymbolFact[]): Set<string> {
  const files = new Set<string>();
  const symbols = new Map(removed.map((symbol) => [symbolName(symbol), symbol]));
  const add = (symbol: SymbolFact | undefined): void => void (symbol && symbols.set(symbolName(symbol), symbol));
  for (const symbol of symbols.values()) {
    files.add(symbol.file);
    for (const { file, within, sealed } of index.referencesTo(symbol)) {
      files.add(file);
      if (!sealed && within !== undefined) add(index.symbol({ file, key: within }));
    }
    for (const { symbol: member } of implementationsOfMember(index, symbol)) files.add(member.file);
    const owner = ownerOf(index, symbol);
    const isNamedMember = owner && ["class", "interface", "namespace", "enum"].includes(owner.kind);
    // A constructor is used through its class, and anything nested in a value or an alias is part of that type.
    if (symbol.kind === "constructor")
      for (const { file } of [owner, ...subtypesOf(index, owner ?? symbol).map((heir) => heir.symbol)].flatMap(
        (type) => (type ? index.referencesTo(type) : []),
      ))
        files.add(file);
    else if (!isNamedMember) add(owner);
    for (const barrel of symbol.exportedAs.length > 0 ? [symbol.file, ...reExportsOf(index, symbol).keys()] : []) {
      for (const { from, escapes } of index.graph.importersOf(barrel)) if (escapes) files.add(from);
    }
  }
  return files;
}
