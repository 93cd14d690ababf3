import type { Index } from "@rie/indexer";
import type { SymbolFact } from "@rie/model";

/** A symbol with all that it holds. */
export function withMembers(index: Index, symbol: SymbolFact): SymbolFact[] {
  return [symbol, ...index.membersOf(symbol).flatMap((member) => withMembers(index, member))];
}

/** The innermost symbols around some lines. One that starts on its owner's line does not tell which of the two is meant. */
export function symbolsAround(index: Index, file: string, first: number, last = first): SymbolFact[] {
  const around = [...index.symbolsIn(file).values()].filter(({ spans }) =>
    spans.some(([from, to]) => from <= first && last <= to),
  );
  return around.filter(({ key, line }) => !around.some((inner) => inner.parent === key && inner.line !== line));
}
