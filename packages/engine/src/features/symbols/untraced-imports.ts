import { type Index, traitsOf } from "@rie/indexer";
import type { ImportFact, SymbolFact } from "@rie/model";

/**
 * The imports that may use a symbol without a reference to show for it: a module that is handed on whole, and a name
 * that comes without a type, as from `require()` in TypeScript.
 */
export function untracedImports(index: Index, symbol: SymbolFact): ImportFact[] {
  if (symbol.exportedAs.length === 0) return [];
  const offers = index.reExportsOf(symbol).set(symbol.file, new Set(symbol.exportedAs));
  return [...offers].flatMap(([file, offered]) =>
    index.graph
      .importersOf(file)
      .filter(
        (fact) =>
          fact.escapes || (traitsOf(fact.from).isUntraced?.(fact) && fact.names.some((name) => offered.has(name))),
      ),
  );
}
