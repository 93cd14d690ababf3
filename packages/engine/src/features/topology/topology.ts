import { type Index, isMiss, type Miss, resolveScope } from "@rie/indexer";
import { compareText, groupBy, pageRank } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import { clustersOf } from "./graph/clusters.ts";
import { cutOffCounts } from "./graph/cut-nodes.ts";
import { lowSpectrum } from "./graph/spectrum.ts";
import { connectedComponents } from "./graph/undirected.ts";
import { type FileLink, importLinks, signatureLinks } from "./links.ts";
import type { ComponentEntry, NodeEntry, Topology } from "./result.ts";
import { bridgesOf, looseClusters } from "./seams.ts";

interface Input extends Paging {
  readonly scope?: string | undefined;
  readonly graph: Topology["graph"];
}

type Centrality = Pick<NodeEntry, "page_rank" | "fan_in" | "fan_out">;

/** The shape of the graph among the files in scope. Links that leave the scope do not count. */
export function topologyOf(index: Index, input: Input): Topology | Miss {
  const inScope = resolveScope(index, input.scope);
  if (isMiss(inScope)) return inScope;
  const files = index.graph.files.filter(inScope);
  const links = files.flatMap((file) => {
    const all = (input.graph === "imports" ? importLinks : signatureLinks)(index, file);
    const inside = all.filter(({ to }) => to !== file && inScope(to) && index.graph.has(to));
    return Array.from(groupBy(inside, ({ to }) => to).values(), ([first]) => first);
  });
  const centrality = centralityOf(files, links);
  const pairs = links.map(({ from, to }) => [from, to] as const);
  const parts = connectedComponents(files, pairs).map(({ nodes, neighbours }, component) => {
    const spectrum = lowSpectrum(neighbours);
    const vectors = spectrum.map(({ vector }) => vector);
    const [clusters, cutOff] = [clustersOf(neighbours, vectors), cutOffCounts(neighbours)];
    const entries = nodes.map(
      (file, node): NodeEntry => ({
        file,
        component,
        cluster: clusters[node] as number,
        vector2: rounded(vectors[0]?.[node]),
        vector3: rounded(vectors[1]?.[node]),
        ...(centrality.get(file) as Centrality),
        cuts_off: cutOff[node] as number,
      }),
    );
    const [second, third] = spectrum.map(({ value }) => value);
    const summary: ComponentEntry = {
      component,
      size: nodes.length,
      center: (entries.sort(byRank)[0] as NodeEntry).file,
      lambda2: rounded(second),
      lambda3: rounded(third),
      gap: rounded(third && second && third - second),
    };
    return { summary, entries, links: neighbours.reduce((sum, others) => sum + others.length / 2, 0) };
  });
  const components = parts.map(({ summary }) => summary);
  const nodes = parts.flatMap(({ entries }) => entries).sort(byRank);
  const bridges = bridgesOf(index, nodes, links);
  const cut_files = nodes
    .flatMap(({ file, cuts_off }) => (cuts_off > 0 ? [{ file, cuts_off }] : []))
    .sort((a, b) => b.cuts_off - a.cuts_off);
  const paged = pageAll({ components, clusters: looseClusters(nodes, bridges), bridges, cut_files, nodes }, input);
  const { lambda2 = null, lambda3 = null, gap = null } = components[0] ?? {};
  const totals = {
    ...paged.totals,
    links: parts.reduce((sum, part) => sum + part.links, 0),
    alone: components.filter(({ size }) => size === 1).length,
  };
  return { graph: input.graph, lambda2, lambda3, gap, ...paged, total: files.length, totals };
}

function centralityOf(files: readonly string[], links: readonly FileLink[]): Map<string, Centrality> {
  const numbers = new Map(files.map((file, number) => [file, number]));
  const ranks = pageRank(
    files.length,
    links.map(({ from, to }) => [numbers.get(from) as number, numbers.get(to) as number, 1]),
  );
  const [incoming, outgoing] = [groupBy(links, ({ to }) => to), groupBy(links, ({ from }) => from)];
  return new Map(
    files.map((file, number) => [
      file,
      {
        page_rank: rounded(ranks[number]) as number,
        fan_in: incoming.get(file)?.length ?? 0,
        fan_out: outgoing.get(file)?.length ?? 0,
      },
    ]),
  );
}

function byRank(a: NodeEntry, b: NodeEntry): number {
  return b.page_rank - a.page_rank || compareText(a.file, b.file);
}

/** The digits below these are rounding errors. Adding 0 turns -0 into 0. */
function rounded(value: number | undefined): number | null {
  return value === undefined ? null : Math.round(value * 1e10) / 1e10 + 0;
}
