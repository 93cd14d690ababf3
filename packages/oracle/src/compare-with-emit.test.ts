import { expect, test } from "vitest";
import { compareWithEmit, type EmittedGraph } from "./index.ts";

/** Pairs written as `a>b b>c`. */
function pairs(text: string): [string, string][] {
  return text.split(" ").map((pair) => pair.split(">") as [string, string]);
}

function truth(edges: [string, string][]): EmittedGraph {
  return { compiler: "6", files: [...new Set(edges.flat())], pairs: edges, notes: [] };
}

test("sorts claims into agreeing, over-reported, hidden and not compared", () => {
  expect(compareWithEmit(truth(pairs("a>b b>a b>c")), pairs("a>b a>b b>c c>b z>a a>t.d.ts"))).toEqual({
    files: 3,
    agreeing: 2,
    over_reported: pairs("c>b"),
    hidden: pairs("b>a"),
    not_compared: 2,
    oracle_groups: [["a", "b"]],
    engine_groups: [["b", "c"]],
  });
});

test("groups come largest first, and a self-import is a group of one", () => {
  const graph = truth(pairs("s>s s>a a>b b>a b>x x>y y>z z>x z>end a>end"));
  expect(compareWithEmit(graph, []).oracle_groups).toEqual([["x", "y", "z"], ["a", "b"], ["s"]]);
});

test("a loop deeper than the call stack is one group", () => {
  const length = 50_000;
  const ring = Array.from({ length }, (_, i): [string, string] => [`${i}`, `${(i + 1) % length}`]);
  expect(compareWithEmit(truth(ring), []).oracle_groups.map((group) => group.length)).toEqual([length]);
});
