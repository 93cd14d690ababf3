import { isMiss, type Repository } from "@rie/engine";
import type { IndexedSymbol } from "../tools/all-symbols.ts";
import type { Claim } from "./compare-calls.ts";

/** Asks for the callers of every symbol, whatever its kind, so that a wrong binding has nowhere to hide. */
export async function rieCalls(repository: Repository, symbols: readonly IndexedSymbol[]): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const { symbol, kind } of symbols) {
    const answer = await repository.call("trace_callers", { symbol, limit: 0 });
    if (isMiss(answer)) throw new Error(`RIE lists ${symbol}, but does not find it by that name.`);
    for (const { resolution, sites, ambiguous_sites = [] } of answer.callers) {
      if (resolution !== "resolved" && resolution !== "ambiguous") continue;
      for (const site of sites) claims.push({ ...site, symbol, kind, resolution });
      for (const site of ambiguous_sites) claims.push({ ...site, symbol, kind, resolution: "ambiguous" });
    }
  }
  return claims;
}
