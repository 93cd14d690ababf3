import { count, some } from "@rie/model";
import type { Usage } from "./usage.ts";

/** The first line goes on from a heading. */
export function usageLines(usage: Usage): string[] {
  const { calls, operations, cache_hit_ratio, edits, top_files, budget, cost } = usage;
  if (calls === 0) return ["no calls."];
  const tally = (counts: Readonly<Record<string, number>>, most: number): string => {
    const entries = Object.entries(counts).map(([name, times]) => `${name} ${times}`);
    return some(entries, most);
  };
  const money = (amount: number): string => amount.toFixed(amount < 1 ? 4 : 2);
  const lasts =
    budget?.minutes_left === undefined ? "" : `, or about ${count(budget.minutes_left, "minute")} at this rate`;
  const lines = [
    `Served: about ${count(usage.tokens_served, "token")}, ${count(usage.tokens_per_minute, "token")} a minute`,
    `Saved against reading files whole: about ${count(usage.tokens_saved, "token")}`,
    budget && `Context budget: about ${count(budget.tokens_left, "token")} left of ${budget.tokens}${lasts}`,
    cost && `Cost at your price: about ${money(cost.served)}, and ${money(cost.saved)} saved`,
    cache_hit_ratio !== undefined && `Summaries from the cache: ${Math.round(cache_hit_ratio * 100)}%`,
    Object.values(edits).some((times) => times > 0) && `Edits: ${tally(edits, 4)}`,
    top_files.length > 0 && `Most read: ${top_files.map(({ file, reads }) => `${file} ${reads}`).join(", ")}`,
    `Events: ${tally(usage.events, 20)}`,
    usage.method,
  ];
  return [`${count(calls, "call")} (${tally(operations, 6)}).`, ...lines.flatMap((line) => (line ? `  ${line}` : []))];
}
