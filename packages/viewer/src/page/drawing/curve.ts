import type { Box } from "./layout.ts";

/** An arrow's shape, in the terms of Cytoscape's `unbundled-bezier`. */
export interface Curve {
  /** From each card's centre. */
  readonly start: string;
  readonly end: string;
  /** Each control point, as a share of the way from start to end and a distance from that line. */
  readonly weights: number[];
  readonly distances: number[];
}

/** How far an arrow reaches out beside a column. */
export const widestBow = 36;

type Point = readonly [x: number, y: number];

/** Arrows leave and enter at the sides. An arrow and its reverse do so at different heights, so that neither hides the other. */
export function curveOf(from: Box, to: Box, all: readonly Box[], way?: "straight" | "left"): Curve {
  const direction = Math.sign(to.x - from.x);
  if (direction === 0 && way === "straight" && to.y > from.y)
    return { start: `0 ${from.height / 2}px`, end: `0 ${-to.height / 2}px`, weights: [0.5], distances: [0] };
  // Inside a column, an arrow bows out to the right on its way down, and to the left on its way up.
  const side = direction || (to.y >= from.y && way !== "left" ? 1 : -1);
  const shift = direction > 0 ? 0 : 6;
  const leave: Point = [(side * from.width) / 2, direction === 0 ? side * shift : shift];
  const enter: Point = [((direction === 0 ? side : -side) * to.width) / 2, direction === 0 ? -side * shift : shift];
  const [x1, y1, x2, y2] = [from.x + leave[0], from.y + leave[1], to.x + enter[0], to.y + enter[1]];
  const [dx, dy] = [x2 - x1, y2 - y1];
  const reach = direction === 0 ? side * Math.min(widestBow, 18 + Math.abs(dy) / 14) : dx * 0.3;
  const lift = liftOf(from, to, all);
  const controls: Point[] = [
    [reach, lift],
    [direction === 0 ? reach : dx - reach, dy + lift],
  ];
  const length = Math.hypot(dx, dy) || 1;
  return {
    start: `${leave[0]}px ${leave[1]}px`,
    end: `${enter[0]}px ${enter[1]}px`,
    weights: controls.map(([x, y]) => (x * dx + y * dy) / length ** 2),
    distances: controls.map(([x, y]) => (y * dx - x * dy) / length),
  };
}

/**
 * An arrow that ran level behind the cards of its row would seem to join those. So where there is room, it passes above
 * them on its way right, and below them on its way left.
 */
function liftOf(from: Box, to: Box, all: readonly Box[]): number {
  if (Math.abs(to.y - from.y) > from.height / 2) return 0;
  const between = all.filter(({ x }) => (x - from.x) * (to.x - x) > 0);
  const at = (lift: number): Box[] => between.filter(({ y, height }) => Math.abs(from.y + lift - y) < height / 2 + 4);
  const hiding = at(0);
  if (hiding.length === 0) return 0;
  const clear = Math.max(...hiding.map(({ height }) => height)) / 2 + 22 * Math.min(hiding.length, 4);
  const lift = Math.sign(from.x - to.x) * clear;
  return at(lift).length === 0 ? lift : 0;
}
