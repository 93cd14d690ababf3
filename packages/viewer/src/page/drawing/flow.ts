import type { Card, Link } from "../scenes/scene.ts";

/**
 * Orders cards so that few imports run backward (the greedy rule of Eades, Lin and Smyth), and gives each the length
 * of the longest forward chain that ends at it. Cuts are left out, so in a cycle group only they run backward.
 */
export function flowRanks(cards: readonly Card[], links: readonly Link[]): Map<Card, number> {
  const tallies = new Map(cards.map((card) => [card, { card, in: 0, out: 0, links: [] as Link[] }]));
  const kept = links.filter(({ from, to, isCut }) => !isCut && from !== to);
  const tally = (link: Link, sign: number): void => {
    const [from, to] = [tallies.get(link.from), tallies.get(link.to)];
    if (from) from.out += sign * link.imports.length;
    if (to) to.in += sign * link.imports.length;
  };
  for (const link of kept) {
    tally(link, 1);
    for (const end of [link.from, link.to]) tallies.get(end)?.links.push(link);
  }
  const linksAt = new Map([...tallies].map(([card, { links: own }]) => [card, own]));
  const [head, tail]: [Card[], Card[]] = [[], []];
  const urge = (t: { in: number; out: number }): number =>
    t.in === 0 || t.out === 0 ? Number.POSITIVE_INFINITY : (t.out - t.in) / (t.out + t.in);
  while (tallies.size > 0) {
    const next = [...tallies.values()].reduce((best, other) => (urge(other) > urge(best) ? other : best));
    (next.out === 0 ? tail : head).push(next.card);
    tallies.delete(next.card);
    for (const link of next.links) tally(link, -1);
  }
  const ranks = new Map<Card, number>();
  for (const card of [...head, ...tail.reverse()]) {
    const before = (linksAt.get(card) ?? []).map(({ from }) => ranks.get(from) ?? -1);
    ranks.set(card, 1 + before.reduce((most, rank) => Math.max(most, rank), -1));
  }
  return ranks;
}
