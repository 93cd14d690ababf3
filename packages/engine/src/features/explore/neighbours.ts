import { either } from "@rie/search";
import type { SearchRow } from "@rie/store";
import type { Scores } from "./scores.ts";

const mostCallers = 5;
const mostCallees = 40;

/** What each row gains from its best neighbour in the call graph. Code that matches together belongs together. */
export function neighbourGains(scores: Scores): Map<SearchRow, number> {
  const { links, matches, best, order } = scores;
  const gains = new Map<SearchRow, number>();
  const gain = (row: SearchRow, amount: number): void => void gains.set(row, Math.max(amount, gains.get(row) ?? 0));
  const join = (caller: SearchRow, callee: SearchRow, strength: number): void => {
    const together = matches.weigh(either(matches.ofRow(caller), matches.ofRow(callee)));
    const mean = Math.sqrt(scores.level(caller) * scores.level(callee));
    for (const [row, other] of [
      [caller, callee],
      [callee, caller],
    ] as const) {
      const completed = together - matches.weigh(matches.ofRow(row));
      gain(row, strength * ((0.25 * mean * scores.level(other)) / best + 0.35 * completed));
    }
  };
  for (const row of order.slice(0, mostCallees)) {
    for (const link of links.from(row)) if (scores.of(link.to) > best / 10) join(row, link.to, links.strength(link));
  }
  for (const row of order.slice(0, mostCallers)) {
    for (const caller of links.callersOf(row))
      join(scores.outermost(caller), row, links.strength({ from: caller, to: row, kind: "call" }));
    // A wrapper's work is done by what it calls, whatever that is named.
    const calls = links.from(row);
    if (calls.length <= 2)
      for (const link of calls) gain(link.to, (0.7 * scores.level(row) * links.strength(link)) / calls.length);
  }
  return gains;
}
