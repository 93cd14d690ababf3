import type { Digraph } from "./search.ts";

interface Frame<E> {
  readonly node: string;
  readonly edges: Iterator<E>;
  readonly order: number;
  lowest: number;
  loopsToItself: boolean;
}

/** The groups of nodes that can all reach each other by a loop: Tarjan's algorithm, without recursion. */
export function cyclicGroups<E>(graph: Digraph<E>, nodes: Iterable<string>): string[][] {
  const groups: string[][] = [];
  /** The order in which nodes were met, or infinity once their group is closed. */
  const orders = new Map<string, number>();
  const open: string[] = [];
  const frames: Frame<E>[] = [];
  const enter = (node: string): void => {
    const order = orders.size;
    orders.set(node, order);
    open.push(node);
    frames.push({ node, edges: graph.edgesOf(node)[Symbol.iterator](), order, lowest: order, loopsToItself: false });
  };
  for (const start of nodes) {
    if (!orders.has(start)) enter(start);
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const step = frame.edges.next();
      if (!step.done) {
        const next = graph.endOf(step.value);
        const order = orders.get(next);
        frame.loopsToItself ||= next === frame.node;
        if (order === undefined) enter(next);
        else frame.lowest = Math.min(frame.lowest, order);
        continue;
      }
      frames.pop();
      const parent = frames.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, frame.lowest);
      if (frame.lowest < frame.order) continue;
      const group = open.splice(open.lastIndexOf(frame.node));
      for (const node of group) orders.set(node, Number.POSITIVE_INFINITY);
      if (group.length > 1 || frame.loopsToItself) groups.push(group);
    }
  }
  return groups;
}
