import type { Arrow, Card } from "../scenes/scene.ts";

/**
 * Orders cards so that few imports run backward (the greedy rule of Eades, Lin and Smyth), and gives each the length
 * of the longest forward chain that ends at it. Cuts are left out, so in a cycle group only they run backward.
 */
export function flowRanks(cards: readonly Card[], arrows: readonly Arrow[]): Map<Card, number> {
  const tallies = new Map(cards.map((card) => [card, { card, in: 0, out: 0, arrows: [] as Arrow[] }]));
  const kept = arrows.filter(({ from, to, isCut }) => !isCut && from !== to);
  const tally = (arrow: Arrow, sign: number): void => {
    const [from, to] = [tallies.get(arrow.from), tallies.get(arrow.to)];
    if (from) from.out += sign * arrow.edges.length;
    if (to) to.in += sign * arrow.edges.length;
  };
  for (const arrow of kept) {
    tally(arrow, 1);
    for (const end of [arrow.from, arrow.to]) tallies.get(end)?.arrows.push(arrow);
  }
  const arrowsAt = new Map([...tallies].map(([card, { arrows: own }]) => [card, own]));
  const [head, tail]: [Card[], Card[]] = [[], []];
  const urge = (t: { in: number; out: number }): number =>
    t.in === 0 || t.out === 0 ? Number.POSITIVE_INFINITY : (t.out - t.in) / (t.out + t.in);
  while (tallies.size > 0) {
    const next = [...tallies.values()].reduce((best, other) => (urge(other) > urge(best) ? other : best));
    (next.out === 0 ? tail : head).push(next.card);
    tallies.delete(next.card);
    for (const arrow of next.arrows) tally(arrow, -1);
  }
  const ranks = new Map<Card, number>();
  for (const card of [...head, ...tail.reverse()]) {
    const before = (arrowsAt.get(card) ?? []).map(({ from }) => ranks.get(from) ?? -1);
    ranks.set(card, 1 + before.reduce((most, rank) => Math.max(most, rank), -1));
  }
  return ranks;
}
