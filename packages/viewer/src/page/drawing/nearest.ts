import type { Card } from "../scenes/scene.ts";
import type { Box } from "./layout.ts";

export const arrows: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The card that an arrow key leads to. With none chosen, any arrow leads to the first. */
export function nearestCard(boxes: ReadonlyMap<Card, Box>, chosen: Card | undefined, key: string): Card | undefined {
  const here = chosen && boxes.get(chosen);
  if (!here) return [...boxes.keys()][0];
  const [dx, dy] = arrows[key] ?? [0, 0];
  const ahead = [...boxes]
    .map(([card, { x, y }]) => ({ card, x: x - here.x, y: y - here.y }))
    .filter(({ x, y }) => x * dx + y * dy > 0 && (dx !== 0 || x === 0));
  return ahead.sort((a, b) => Math.abs(a.x) - Math.abs(b.x) || Math.abs(a.y) - Math.abs(b.y))[0]?.card ?? chosen;
}
