import type { Arrow, Card } from "../scenes/scene.ts";
import type { Box } from "./layout.ts";

const alwaysReadable = 60;

/**
 * The arrows that are drawn while nothing is selected. In a dense scene, those are the cuts, and each card's heaviest
 * arrow in and out. Of equals, the shorter wins.
 */
export function mainArrows(arrows: readonly Arrow[], boxes: ReadonlyMap<Card, Box>): Set<Arrow> {
  if (arrows.length <= alwaysReadable) return new Set(arrows);
  const lengthOf = ({ from, to }: Arrow): number => {
    const [a, b] = [boxes.get(from), boxes.get(to)] as [Box, Box];
    return Math.hypot(a.x - b.x, a.y - b.y);
  };
  const ranked = arrows.toSorted((a, b) => b.edges.length - a.edges.length || lengthOf(a) - lengthOf(b));
  const main = new Set(arrows.filter(({ isCut }) => isCut));
  const [starts, ends] = [new Set<Card>(), new Set<Card>()];
  for (const arrow of ranked) {
    if (!starts.has(arrow.from) || !ends.has(arrow.to)) main.add(arrow);
    starts.add(arrow.from);
    ends.add(arrow.to);
  }
  return main;
}
