import type { Index } from "@rie/indexer";
import { compareText, directoryOf, groupBy } from "@rie/model";
import type { FileLink } from "./links.ts";
import type { Bridge, ClusterEntry, NodeEntry } from "./result.ts";

const mostNamed = 3;

/** By component and cluster, and then by file. */
export function bridgesOf(index: Index, nodes: readonly NodeEntry[], links: readonly FileLink[]): Bridge[] {
  const byFile = new Map(nodes.map((node) => [node.file, node]));
  const bridges = links.flatMap(({ from, to, line, column = 1, statement }): Bridge[] => {
    const [start, end] = [byFile.get(from), byFile.get(to)] as [NodeEntry, NodeEntry];
    if (start.cluster === end.cluster) return [];
    const text = statement ?? index.excerpt({ file: from, line, column });
    return [{ from, to, line, text, component: start.component, from_cluster: start.cluster, to_cluster: end.cluster }];
  });
  const seam = (bridge: Bridge): number => Math.max(bridge.from_cluster, bridge.to_cluster);
  return bridges.sort((a, b) => a.component - b.component || seam(a) - seam(b));
}

export function looseClusters(nodes: readonly NodeEntry[], bridges: readonly Bridge[]): ClusterEntry[] {
  const loose = nodes.filter(({ cluster }) => cluster > 0);
  const byComponent = groupBy(bridges, ({ component }) => component);
  const groups = groupBy(loose, ({ component, cluster }) => `${component} ${cluster}`);
  const clusters = Array.from(groups.values(), (members): ClusterEntry => {
    const [{ component, cluster }] = members;
    const own = byComponent.get(component)?.filter((b) => b.from_cluster === cluster || b.to_cluster === cluster) ?? [];
    const folders = commonest(members.map(({ file }) => directoryOf(file) || "."));
    return {
      component,
      cluster,
      size: members.length,
      directories: folders.map(([directory, count]) => ({ directory, count })),
      total_bridges: own.length,
      held_by: commonest(own.flatMap(({ from, to }) => [from, to])).map(([file, count]) => ({ file, bridges: count })),
    };
  });
  return clusters.sort((a, b) => a.component - b.component || a.cluster - b.cluster);
}

function commonest(names: readonly string[]): [name: string, count: number][] {
  const counts = Array.from(groupBy(names, String), ([name, all]): [string, number] => [name, all.length]);
  return counts.sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])).slice(0, mostNamed);
}
