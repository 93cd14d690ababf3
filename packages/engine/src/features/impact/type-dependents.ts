import type { Index } from "@rie/indexer";
import { type SymbolFact, symbolName } from "@rie/model";
import { holderOf, ownerOf } from "../symbols/hierarchy.ts";

interface Dependents {
  /** They name a symbol whose type changes. */
  readonly naming: Set<string>;
  /** They pass the change on where no symbol shows it, so all that depends on them counts too. */
  readonly passing: Set<string>;
}

/**
 * The files whose types can change when some symbols go, followed symbol by symbol: a file that names one, and on
 * from every declaration whose own type is made from it. That is often far fewer than following imports gives.
 */
export function typeDependents(index: Index, removed: readonly SymbolFact[]): Dependents {
  const [naming, passing] = [new Set<string>(), new Set<string>()];
  const symbols = new Map(removed.map((symbol) => [symbolName(symbol), symbol]));
  const follow = (next: SymbolFact | undefined): unknown => next && symbols.set(symbolName(next), next);
  for (const symbol of symbols.values()) {
    naming.add(symbol.file);
    // A type is compared and mapped member by member, also where nobody names the member.
    follow(ownerOf(index, symbol));
    for (const use of index.referencesTo(symbol)) {
      naming.add(use.file);
      if (use.sealed || use.kind === "import" || use.kind === "export") continue;
      if (!follow(holderOf(index, use))) passing.add(use.file);
    }
    const exporters = symbol.exportedAs.length > 0 ? [symbol.file, ...index.reExportsOf(symbol).keys()] : [];
    for (const { from, escapes, exposure, exported } of exporters.flatMap((file) => index.graph.importersOf(file)))
      if (escapes || exported?.some(([name]) => name === "*")) (exposure === "bodies" ? naming : passing).add(from);
  }
  return { naming, passing };
}
