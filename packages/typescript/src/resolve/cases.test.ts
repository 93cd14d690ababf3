import { expect, test } from "vitest";
import { cases, layOutCase } from "../../../../fixtures/cases.ts";
import { open } from "../../../../fixtures/open.ts";

const distinct = (items: readonly string[]): string[] => [...new Set(items)].sort();
const pairs = (list: readonly (readonly string[])[]): string[] => distinct(list.map((pair) => pair.join(" > ")));

test("no case has gone missing", () => expect(cases.length).toBeGreaterThanOrEqual(50));

test.each(cases)("$name", async (one) => {
  const repository = await open(layOutCase(one));
  const { files, edges = [], unresolved = [] } = await repository.call("dependency_graph", { limit: 0 });
  const { groups = [] } = await repository.call("find_circular_dependencies", { full: true, limit: 0 });
  const runtime = pairs(edges.filter(({ load }) => load === "runtime").map(({ from, to }) => [from, to]));

  expect(files).toEqual(
    distinct(Object.keys(one.files).filter((file) => /^(?!node_modules).*\.[cm]?[jt]sx?$/.test(file))),
  );
  expect(runtime).toEqual(pairs(one.expect.runtime_edges));
  expect(pairs(edges.map(({ from, to }) => [from, to])).filter((pair) => !runtime.includes(pair))).toEqual(
    pairs(one.expect.other_edges),
  );
  expect(pairs(groups.map((group) => group.files))).toEqual(pairs(one.expect.runtime_cycles.map(distinct)));
  expect(pairs(unresolved.map(({ file, specifier }) => [file, specifier]))).toEqual(pairs(one.expect.unresolved));

  for (const { symbol, file, lines } of one.expect.references ?? []) {
    const { references } = await repository.call("find_symbol_references", { symbol: `${file}#${symbol}`, limit: 0 });
    const uses = references?.filter(({ kind }) => kind !== "import" && kind !== "export");
    expect(uses && distinct(uses.map((use) => `${use.file}:${use.line}`)), symbol).toEqual(distinct(lines));
  }
  for (const { symbol, file, callers } of one.expect.callers ?? []) {
    const result = await repository.call("trace_callers", { symbol: `${file}#${symbol}`, limit: 0 });
    const resolved = result.callers?.filter(({ resolution }) => resolution === "resolved");
    expect(resolved && distinct(resolved.map((caller) => caller.symbol)), symbol).toEqual(distinct(callers));
  }
});
