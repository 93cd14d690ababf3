import { expect, test } from "vitest";
import { languageCases, layOutCase } from "../../../fixtures/cases.ts";
import { open } from "../../../fixtures/open.ts";

const sorted = (items: readonly string[]): string[] => [...new Set(items)].sort();
const pairs = (list: readonly (readonly string[])[] = []): string[] => sorted(list.map((pair) => pair.join(" > ")));

test("no case has gone missing", () => expect(languageCases.length).toBeGreaterThanOrEqual(24));

test.each(languageCases)("$name", async (one) => {
  const repository = await open(layOutCase(one));
  const { edges = [], unresolved = [] } = await repository.call("dependency_graph", { limit: 0 });
  const { groups = [] } = await repository.call("find_circular_dependencies", { full: true, limit: 0 });
  const all = pairs(edges.map(({ from, to }) => [from, to]));
  const runtime = pairs(edges.filter(({ load }) => load === "runtime").map(({ from, to }) => [from, to]));
  const wanted = one.expect;

  expect(all).toEqual(expect.arrayContaining(pairs(wanted.edges)));
  expect(runtime).toEqual(expect.arrayContaining(pairs(wanted.runtime_edges)));
  expect(all.filter((pair) => !runtime.includes(pair))).toEqual(expect.arrayContaining(pairs(wanted.other_edges)));
  expect(pairs(wanted.no_edges).filter((pair) => all.includes(pair))).toEqual([]);
  if (wanted.runtime_cycles)
    expect(pairs(groups.map(({ files }) => files))).toEqual(pairs(wanted.runtime_cycles.map(sorted)));
  expect(pairs(unresolved.map(({ file, specifier }) => [file, specifier]))).toEqual(pairs(wanted.unresolved));

  for (const { symbol, file, callers } of wanted.callers ?? []) {
    const result = await repository.call("trace_callers", { symbol: `${file}#${symbol}`, limit: 0 });
    const resolved = result.callers?.filter(({ resolution }) => resolution === "resolved");
    expect(resolved && sorted(resolved.map((caller) => caller.symbol)), symbol).toEqual(sorted(callers));
  }
  for (const { symbol, file, implementations } of wanted.implementations ?? []) {
    const result = await repository.call("find_implementations", { symbol: `${file}#${symbol}`, limit: 0 });
    expect(result.implementations?.map((found) => found.symbol).sort(), symbol).toEqual(sorted(implementations));
  }
});
