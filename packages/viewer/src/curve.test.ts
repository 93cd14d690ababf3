import { expect, test } from "vitest";
import { curveOf } from "./page/drawing/curve.ts";
import type { Box } from "./page/drawing/layout.ts";

const at = (x: number): Box => ({ x, y: 0, width: 100, height: 30 });
const [a, b, c] = [at(0), at(200), at(400)];

test("an arrow passes clear of the cards of its row", () => {
  const row = [a, b, c];
  const bowOf = (from: Box, to: Box): number => Math.min(...curveOf(from, to, row).distances.map(Math.abs));
  expect(bowOf(a, b)).toBe(0);
  expect(bowOf(a, c)).toBeGreaterThan(b.height);
  expect(bowOf(c, a)).toBeGreaterThan(b.height);
});
