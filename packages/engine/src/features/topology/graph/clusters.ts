import type { Adjacency } from "./undirected.ts";

/**
 * How loosely the cut along each eigenvector must be joined to count, as the share of the smaller side's link ends
 * that cross it. The second cut must be clearer, because any cluster can be halved somehow.
 */
const loosest = [0.4, 0.2];

/**
 * Each node's cluster in a connected graph: 0 for the main one, and from 1 on for the connected pieces that come off
 * it along the second eigenvector and then the third. A graph with no weak seam is all 0.
 */
export function clustersOf(graph: Adjacency, vectors: readonly Float64Array[]): number[] {
  const clusters = graph.map(() => 0);
  let main = graph.map((_, node) => node);
  let found = 0;
  for (const [position, vector] of vectors.entries()) {
    const order = main.toSorted((a, b) => (vector[b] as number) - (vector[a] as number));
    const { size, conductance } = weakestSeam(graph, order);
    const limit = loosest[position] ?? 0;
    if (conductance >= limit) continue;
    for (const piece of piecesOf(graph, 2 * size < order.length ? order.slice(0, size) : order.slice(size).reverse())) {
      const ends = [...piece].flatMap((node) => graph[node] ?? []).filter((end) => clusters[end] === 0);
      if (ends.filter((end) => !piece.has(end)).length >= limit * ends.length) continue;
      found++;
      for (const node of piece) clusters[node] = found;
    }
    main = main.filter((node) => clusters[node] === 0);
  }
  return clusters;
}

/** Unrelated parts can lie on the same side of a cut. */
function piecesOf(graph: Adjacency, side: readonly number[]): Set<number>[] {
  const left = new Set(side);
  const pieces: Set<number>[] = [];
  for (const start of left) {
    const piece = new Set([start]);
    for (const node of piece) for (const next of graph[node] ?? []) if (left.delete(next)) piece.add(next);
    pieces.push(piece);
  }
  return pieces;
}

/** The best place to cut an order in two. Cutting at the vector's sign instead would split the many nodes near 0 by chance. */
function weakestSeam(graph: Adjacency, order: readonly number[]): { size: number; conductance: number } {
  const places = new Map(order.map((node, place) => [node, place]));
  const around = order.map((node) => (graph[node] ?? []).flatMap((next) => places.get(next) ?? []));
  const allEnds = around.reduce((sum, others) => sum + others.length, 0);
  let best = { size: 0, conductance: 1 };
  let [crossing, ends] = [0, 0];
  for (const [place, others] of around.entries()) {
    for (const other of others) crossing += other < place ? -1 : 1;
    ends += others.length;
    const smaller = Math.min(ends, allEnds - ends);
    if (smaller > 0 && crossing / smaller < best.conductance)
      best = { size: place + 1, conductance: crossing / smaller };
  }
  return best;
}
