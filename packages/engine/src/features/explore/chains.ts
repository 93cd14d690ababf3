import { type Evidence, either } from "@rie/search";
import type { SearchRow } from "@rie/store";
import type { Link } from "./links.ts";
import type { Scores } from "./scores.ts";

/** Calls that follow each other. */
export interface Chain {
  readonly rows: readonly SearchRow[];
  readonly links: readonly Link[];
  readonly evidence: Evidence;
  readonly cost: number;
  readonly score: number;
}

const beamWidth = 50;
const hopCost = 0.06;

/**
 * The chains that match most of a question together, best first, by a beam search. The middle of a flow often has
 * none of the question's words, and is found only as the way between its ends.
 */
export function bestChains(scores: Scores, starts: Iterable<SearchRow>, mostHops: number): Chain[] {
  const { links, matches, best, named } = scores;
  const chainOf = (rows: readonly SearchRow[], hops: readonly Link[], evidence: Evidence, cost: number): Chain => {
    const isEnd = (at: number): boolean => at === 0 || at === rows.length - 1;
    const own = rows.reduce((sum, row, at) => sum + scores.level(row) * (isEnd(at) ? 0.45 : 0.1), 0);
    const asked = named.has(rows[0] as SearchRow) ? 0.3 : 0;
    return { rows, links: hops, evidence, cost, score: matches.weigh(evidence) + own + (asked - cost) * best };
  };
  const chains: Chain[] = [];
  let frontier = [...new Set(starts)].map((row) => chainOf([row], [], matches.ofRow(row), 0));
  for (let hops = 1; hops <= mostHops; hops++) {
    const byEnd = new Map<SearchRow, Chain>();
    for (const { rows, links: way, evidence, cost } of frontier.sort(byChainScore).slice(0, beamWidth)) {
      for (const link of links.from(rows.at(-1) as SearchRow)) {
        if (rows.includes(link.to) || scores.outermost(link.to) !== link.to) continue;
        const together = either(evidence, matches.ofRow(link.to));
        const longer = chainOf([...rows, link.to], [...way, link], together, cost + hopCost / links.strength(link));
        if (longer.score > (byEnd.get(link.to)?.score ?? Number.NEGATIVE_INFINITY)) byEnd.set(link.to, longer);
      }
    }
    frontier = [...byEnd.values()];
    chains.push(...frontier);
  }
  return chains.sort(byChainScore);
}

function byChainScore(a: Chain, b: Chain): number {
  return b.score - a.score;
}
