import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, scope } from "../../operation/inputs.ts";
import type { List, Page } from "../../text/page.ts";
import type { Paging } from "../../text/paging.ts";
import type { Style } from "../../text/style.ts";
import type { ClusterEntry, Spectrum, Topology } from "./result.ts";

export const topology = defineOperation({
  name: "topology",
  command: "topology",
  description: "How well the files hold together: loosely joined clusters, their bridges, and the most central files.",
  effect: "read",
  input: z.strictObject({
    scope,
    graph: z.enum(["imports", "signatures"]).default("imports").describe("signatures: the types that exports name"),
    ...paging,
  }),
  examples: [{}, { scope: "src/core", graph: "signatures" }],
  async run(session, input) {
    const { topologyOf } = await import("./topology.ts");
    return topologyOf(await session.index(input.graph === "imports" ? "imports" : "references"), input);
  },
  restsOn: () => ({ wholeGraph: true }),
  render: renderTopology,
});

/** Without a limit, the text shows only the head of each ranking. */
const shownByDefault = 8;

function renderTopology(result: Topology, { limit }: Paging, style: Style): Page {
  const { graph, totals, components, clusters, bridges, cut_files, nodes } = result;
  const link = graph === "imports" ? "import" : "signature";

  if (totals.links === 0) return [`${count(totals.nodes, "file")}, and no ${link} links one to another.`];
  const list = (title: string, items: readonly string[], total: number): List => ({
    title: style.strong(title),
    items: items.slice(0, limit === undefined ? shownByDefault : undefined).map((item) => `  ${item}`),
    total,
  });
  const joined = totals.components - totals.alone;
  const parts = joined === 1 ? "one connected part" : `${joined} parts with no link between them`;
  const alone = totals.alone > 0 ? `, and ${count(totals.alone, "file")} with no link at all` : "";
  const centers = new Map(components.map(({ component, center }) => [component, center]));
  return [
    `${count(totals.nodes, "file")} and ${count(totals.links, `${link} link`)}: ${parts}${alone}.`,
    joined === 1
      ? `Connectivity: ${figures(result)}. The nearer λ2 is to 0, the more easily the files come apart.`
      : list(
          "Parts (the nearer λ2 is to 0, the more easily one comes apart):",
          components
            .filter(({ size }) => size > 1)
            .map((part) => `${count(part.size, "file")} around ${part.center}: ${figures(part)}`),
          joined,
        ),
    totals.clusters === 0 && "No cluster is only loosely joined to the rest.",
    list(
      "Loosely joined clusters:",
      clusters.map((cluster) => clusterLine(cluster, joined > 1 ? centers.get(cluster.component) : undefined)),
      totals.clusters,
    ),
    list(
      "Bridges between clusters:",
      bridges.map(({ from, to, line, text }) => `${from}:${line} → ${to}  ${style.faint(text)}`),
      totals.bridges,
    ),
    list(
      "Files that alone hold others to the rest:",
      cut_files.map(({ file, cuts_off }) => `${file} holds ${count(cuts_off, "file")}`),
      totals.cut_files,
    ),
    list(
      "Most central, by PageRank:",
      nodes.map(({ file, page_rank, fan_in, fan_out }) => {
        const share = `${(100 * page_rank).toFixed(1)}%`.padStart(5);
        return `${share}  ${file}  ${style.faint(`fan-in ${fan_in}, fan-out ${fan_out}`)}`;
      }),
      totals.nodes,
    ),
  ];
}

function clusterLine({ size, directories, total_bridges, held_by }: ClusterEntry, center: string | undefined): string {
  const named = directories.reduce((sum, folder) => sum + folder.count, 0);
  const where = `${directories.map(({ directory }) => `${directory}/`).join(", ")}${named < size ? " and elsewhere" : ""}`;
  const rest = center === undefined ? "the rest" : `the part around ${center}`;
  const holders = held_by.map(({ file, bridges }) => (total_bridges > 1 ? `${file} (${bridges})` : file));
  return `${count(size, "file")} in ${where} hang on ${rest} by ${count(total_bridges, "link")}.\n    Held together by ${holders.join(", ")}.`;
}

function figures({ lambda2, lambda3, gap }: Spectrum): string {
  const named = Object.entries({ λ2: lambda2, λ3: lambda3, gap });
  return named.flatMap(([name, value]) => (value === null ? [] : `${name} ${Number(value.toPrecision(3))}`)).join(", ");
}
