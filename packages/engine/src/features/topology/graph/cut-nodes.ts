import type { Adjacency } from "./undirected.ts";

interface Frame {
  readonly node: number;
  readonly order: number;
  nextLink: number;
  lowest: number;
  /** The sizes of the parts below it that hang on it alone. */
  readonly parts: number[];
}

/** For each node of a connected graph, how many others its removal cuts off from the largest part that is left. */
export function cutOffCounts(graph: Adjacency): number[] {
  const counts = graph.map(() => 0);
  const orders = new Map<number, number>();
  const frames: Frame[] = [];
  const enter = (node: number): void => {
    frames.push({ node, order: orders.size, nextLink: 0, lowest: orders.size, parts: [] });
    orders.set(node, orders.size);
  };
  if (graph.length > 0) enter(0);
  for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
    const next = graph[frame.node]?.[frame.nextLink++];
    if (next !== undefined) {
      const order = orders.get(next);
      if (order === undefined) enter(next);
      else frame.lowest = Math.min(frame.lowest, order);
      continue;
    }
    frames.pop();
    const above = frame.parts.reduce((rest, size) => rest - size, graph.length - 1);
    counts[frame.node] = graph.length - 1 - frame.parts.reduce((most, size) => Math.max(most, size), above);
    const parent = frames.at(-1);
    if (!parent) break;
    parent.lowest = Math.min(parent.lowest, frame.lowest);
    if (frame.lowest >= parent.order) parent.parts.push(orders.size - frame.order);
  }
  return counts;
}
