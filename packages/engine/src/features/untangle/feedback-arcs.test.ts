import { expect, test } from "vitest";
import { cyclicGroups } from "../../../../model/src/graph/components.ts";
import { type Arc, arcsThrough, digraphOf, feedbackArcs } from "./feedback-arcs.ts";

test("on small graphs, the cuts leave no loop, none is needless, and no other set is cheaper", () => {
  let seed = 7;
  const below = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const nodes = [..."abcde"];
  const costOf = (arcs: Arc[]) => arcs.reduce((sum, { cost }) => sum + cost, 0);
  let cuts = 0;
  for (let round = 0; round < 30; round++) {
    const all = nodes.flatMap((from) => nodes.map((to) => ({ from, to, cost: 1 + below(5) })));
    const arcs = all.filter(() => below(5) < 2).slice(0, 10);
    const subsets = Array.from({ length: 2 ** arcs.length }, (_, bits) => arcs.filter((_, bit) => bits & (1 << bit)));
    for (const [cut, through] of [
      [feedbackArcs(arcs), nodes],
      [arcsThrough(arcs, "a"), ["a"]],
    ] as [Arc[], string[]][]) {
      const loops = (without: Arc[]) =>
        cyclicGroups(
          digraphOf(arcs, (arc) => !without.includes(arc)),
          nodes,
        )
          .flat()
          .some((node) => through.includes(node));
      expect(loops(cut)).toBe(false);
      expect(cut.filter((arc) => !loops(cut.filter((other) => other !== arc)))).toEqual([]);
      expect(subsets.find((other) => costOf(other) < costOf(cut) && !loops(other))).toBeUndefined();
      cuts += cut.length;
    }
  }
  expect(cuts).toBeGreaterThan(100);
});
