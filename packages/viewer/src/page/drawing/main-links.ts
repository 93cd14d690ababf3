import type { Card, Link } from "../scenes/scene.ts";
import type { Box } from "./layout.ts";

const alwaysReadable = 60;

/**
 * The links that are drawn while nothing is selected. In a dense scene, those are the cuts, and each card's heaviest
 * link in and out. Of equals, the shorter wins.
 */
export function mainLinks(links: readonly Link[], boxes: ReadonlyMap<Card, Box>): Set<Link> {
  if (links.length <= alwaysReadable) return new Set(links);
  const lengthOf = ({ from, to }: Link): number => {
    const [a, b] = [boxes.get(from), boxes.get(to)] as [Box, Box];
    return Math.hypot(a.x - b.x, a.y - b.y);
  };
  const ranked = links.toSorted((a, b) => b.imports.length - a.imports.length || lengthOf(a) - lengthOf(b));
  const main = new Set(links.filter(({ isCut }) => isCut));
  const [starts, ends] = [new Set<Card>(), new Set<Card>()];
  for (const link of ranked) {
    if (!starts.has(link.from) || !ends.has(link.to)) main.add(link);
    starts.add(link.from);
    ends.add(link.to);
  }
  return main;
}
