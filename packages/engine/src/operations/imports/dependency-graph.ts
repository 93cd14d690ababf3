import type { Edge } from "@rie/model";
import * as z from "zod";
import { type WholeGraph, wholeGraph } from "../../queries/whole-graph.ts";
import { count } from "../../queries/words.ts";
import { assetList, packageList, totalsLine, unresolvedList } from "../../text/lines.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { defineOperation } from "../define.ts";
import { paging, scope } from "../inputs.ts";

export const dependencyGraph = defineOperation({
  name: "dependency_graph",
  command: "graph",
  description:
    "The files and import edges of the repository or a folder, with packages, assets and unresolved imports.",
  effect: "read",
  input: z.strictObject({ scope, ...paging }),
  examples: [{ scope: "src/core" }, { limit: 0 }],
  run: async (session, input) => wholeGraph(await session.index("imports"), input),
  render: renderGraph,
});

function renderGraph(
  { edges, unresolved, packages, assets, total, totals }: WholeGraph,
  _input: unknown,
  style: Style,
): Page {
  const item = ({ from, to, line, load }: Edge, position: number): string =>
    `${edges[position - 1]?.from === from ? "" : `${style.strong(from)}\n`}  ${line} → ${to}${load === "runtime" ? "" : style.faint(` [${load}]`)}`;
  const loads = totalsLine(totals, ["runtime", "lazy", "erased"]);
  return [
    `${count(totals.files, "file")}, ${count(total, "edge")}${loads && ` (${loads})`}.`,
    { items: edges.map(item), total },
    unresolvedList(unresolved, totals.unresolved),
    packageList(packages, totals.packages),
    assetList(assets, totals.assets),
  ];
}
