import path from "node:path";
import { isMiss, type Repository } from "@rie/engine";
import type { IndexedSymbol } from "../tools/all-symbols.ts";
import { withIndex } from "../tools/with-index.ts";
import type { Claim } from "./compare-calls.ts";

const calledQuery = `
  select distinct target || '#' || (site.value ->> 4) from uses, json_each(uses.sites) site
  where site.value ->> 3 in ('call', 'new', 'jsx')`;

/**
 * Asks for the callers of every symbol that the checker or the index binds a call to, so that a wrong binding has
 * nowhere to hide, and of those that run without being named in one.
 */
export async function rieCalls(
  repository: Repository,
  symbols: readonly IndexedSymbol[],
  expected: readonly string[],
): Promise<Claim[]> {
  await repository.call("update_index");
  const bound = withIndex(path.join(repository.root, ".rie"), (database) =>
    database.prepare(calledQuery).pluck().all(),
  );
  const called = new Set([...expected, ...bound]);
  if (!symbols.some(({ symbol }) => bound.includes(symbol))) throw new Error("The index's calls could not be read.");
  const claims: Claim[] = [];
  for (const { symbol, kind } of symbols) {
    if (!called.has(symbol) && kind !== "accessor" && kind !== "constructor") continue;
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
