import { type Index, isOfferedBy } from "@rie/indexer";
import { type SymbolFact, symbolName } from "@rie/model";
import { declarationsOfMember, ownerOf } from "../symbols/hierarchy.ts";
import type { Hit } from "./hit.ts";

/** The certainly affected symbols that a package offers to the outside, themselves or as members. */
export function publicExports(index: Index, hits: readonly Hit[]): SymbolFact[] {
  const offered = index.filesWith("offered");
  if (offered.size === 0) return [];
  const symbols = hits.flatMap(({ code: { symbol }, certain }) => (symbol && certain ? [symbol] : []));
  return [...new Map(symbols.map((symbol) => [symbolName(symbol), symbol])).values()].filter((symbol) => {
    const owner = ownerOf(index, symbol);
    const isHidden = owner !== undefined && (owner.kind === "function" || isPrivate(index, symbol));
    return !isHidden && isOfferedBy(index, owner ?? symbol, offered);
  });
}

/** A member that implements a public one can be called through that. */
function isPrivate(index: Index, member: SymbolFact): boolean {
  if (member.visibility !== "unexported") return member.visibility === "private";
  return declarationsOfMember(index, member).every(({ visibility }) => visibility === "unexported");
}
