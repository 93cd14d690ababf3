/** A weighted link between two nodes, which are numbered from 0. */
export type WeightedEdge = readonly [from: number, to: number, weight: number];

const damping = 0.85;
const tolerance = 1e-9;

/** Each node's share of a random walk along the links. The shares sum to 1, and the same links give the same bits. */
export function pageRank(nodes: number, links: readonly WeightedEdge[]): Float64Array {
  const outflow = new Float64Array(nodes);
  for (const [from, , weight] of links) outflow[from] = (outflow[from] as number) + weight;
  const starts = Uint32Array.from(links, ([from]) => from);
  const ends = Uint32Array.from(links, ([, to]) => to);
  const shares = Float64Array.from(links, ([from, , weight]) => (damping * weight) / (outflow[from] as number));
  let ranks = new Float64Array(nodes).fill(1 / nodes);
  for (let moved = 1; moved > tolerance; ) {
    const next = new Float64Array(nodes);
    let followed = 0;
    for (let link = 0; link < shares.length; link++) {
      const flow = (ranks[starts[link] as number] as number) * (shares[link] as number);
      const end = ends[link] as number;
      next[end] = (next[end] as number) + flow;
      followed += flow;
    }
    // A walk that jumps, or that stands on a node without links, lands anywhere.
    const jumped = (1 - followed) / nodes;
    moved = 0;
    for (let node = 0; node < nodes; node++) {
      next[node] = (next[node] as number) + jumped;
      moved += Math.abs((next[node] as number) - (ranks[node] as number));
    }
    ranks = next;
  }
  return ranks;
}
