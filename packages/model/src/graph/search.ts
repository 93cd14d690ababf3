/** A directed graph, as the edges that leave each node and the node that each edge leads to. */
export interface Digraph<E> {
  edgesOf(node: string): Iterable<E>;
  endOf(edge: E): string;
}

export interface Visit<E> {
  readonly depth: number;
  /** The last step of a shortest way there. */
  readonly edge: E;
  readonly previous: string;
}

/** Breadth first. A start is in the result only when a loop leads back to it. The search stops at `goal`. */
export function reach<E>(
  graph: Digraph<E>,
  starts: readonly string[],
  { maxDepth = 0, goal }: { maxDepth?: number; goal?: string } = {},
): Map<string, Visit<E>> {
  const visits = new Map<string, Visit<E>>();
  const first = new Set(starts);
  let frontier = [...first];
  for (let depth = 1; frontier.length > 0 && (maxDepth === 0 || depth <= maxDepth); depth++) {
    const next: string[] = [];
    for (const previous of frontier) {
      for (const edge of graph.edgesOf(previous)) {
        const node = graph.endOf(edge);
        if (visits.has(node)) continue;
        visits.set(node, { depth, edge, previous });
        if (node === goal) return visits;
        if (!first.has(node)) next.push(node);
      }
    }
    frontier = next;
  }
  return visits;
}

/** The edges that lead to a visited node, in order. */
export function wayTo<E>(visits: ReadonlyMap<string, Visit<E>>, node: string): E[] {
  const edges: E[] = [];
  for (let visit = visits.get(node); visit; visit = visit.depth > 1 ? visits.get(visit.previous) : undefined)
    edges.push(visit.edge);
  return edges.reverse();
}

/** A shortest way of at least one edge, and how many nodes the search saw. From a node to itself, that is a loop. */
export function shortestWay<E>(
  graph: Digraph<E>,
  from: string,
  to: string,
): { edges: E[] | undefined; searched: number } {
  const visits = reach(graph, [from], { goal: to });
  return { edges: visits.has(to) ? wayTo(visits, to) : undefined, searched: visits.size + (visits.has(from) ? 0 : 1) };
}
