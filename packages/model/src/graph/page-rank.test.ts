import { expect, test } from "vitest";
import { pageRank } from "./page-rank.ts";

test("a star's centre has the rank of the closed form", () => {
  const leaves = [1, 2, 3, 4];
  const ranks = pageRank(5, [
    ...leaves.map((leaf) => [leaf, 0, 1] as const),
    ...leaves.map((leaf) => [0, leaf, 1] as const),
  ]);
  expect(ranks[0]).toBeCloseTo((0.03 + 0.85 * 0.12) / (1 - 0.85 ** 2), 8);
  expect(ranks.reduce((sum, rank) => sum + rank)).toBeCloseTo(1, 10);
});

test("weights split a node's rank, and a node without links gives its own to all", () => {
  const [start = 0, heavy = 0, light = 0] = pageRank(3, [
    [0, 1, 3],
    [0, 2, 1],
  ]);
  expect((heavy - start) / (light - start)).toBeCloseTo(3, 6);
  expect(pageRank(0, [])).toHaveLength(0);
});
