import { expect, test } from "vitest";
import { cases, layOutCase } from "../../../fixtures/cases.ts";
import { compareWithEmit, emittedGraph } from "./index.ts";

const removedOptions = /importsNotUsedAsValues|preserveValueImports/;
const refused = cases.filter(({ files }) => removedOptions.test(files["tsconfig.json"] ?? ""));

test.each(cases.filter((one) => !refused.includes(one)))("$name", (one) => {
  const graph = emittedGraph(layOutCase(one));
  expect(graph.pairs).toEqual(one.expect.runtime_edges.toSorted());
  expect(graph.files).toEqual(
    Object.keys(one.files)
      .filter((file) => /(?<!\.d)\.[cm]?[jt]sx?$/.test(file))
      .sort(),
  );
  const groups = one.expect.runtime_cycles.map((group) => group.toSorted());
  expect(compareWithEmit(graph, []).oracle_groups.toSorted()).toEqual(groups.toSorted());
});

test.each(refused)("$name is refused, with the option named", (one) => {
  const root = layOutCase(one);
  expect(() => emittedGraph(root)).toThrow(expect.objectContaining({ hint: expect.stringMatching(removedOptions) }));
});
