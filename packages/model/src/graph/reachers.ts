import { cyclicGroups } from "./components.ts";
import type { Digraph } from "./search.ts";

/**
 * For each node that some starts lead to, which of them do, as one bit for each by its position. A start leads to
 * itself. One pass gives what a search from every start would.
 */
export function reachers<E>(graph: Digraph<E>, starts: readonly string[]): Map<string, bigint> {
  // With a loop at every node, each is in a group, and a group comes after those that it leads to.
  const next = (node: string): string[] => [node, ...[...graph.edgesOf(node)].map(graph.endOf)];
  const found = new Map(starts.map((start, position) => [start, 1n << BigInt(position)]));
  for (const group of cyclicGroups({ edgesOf: next, endOf: (node) => node }, starts).reverse()) {
    const all = group.reduce((bits, node) => bits | (found.get(node) ?? 0n), 0n);
    for (const node of new Set(group.flatMap(next))) found.set(node, (found.get(node) ?? 0n) | all);
  }
  return found;
}

/** Tells whether one of some nodes leads to another node, or is it. */
export function leadsAmong<E>(graph: Digraph<E>, nodes: readonly string[]): (from: string, to: string) => boolean {
  const found = reachers(graph, nodes);
  const bits = new Map(nodes.map((node, position) => [node, 1n << BigInt(position)]));
  return (from, to) => ((found.get(to) ?? 0n) & (bits.get(from) ?? 0n)) !== 0n;
}
