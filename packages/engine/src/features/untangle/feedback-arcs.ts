import { type Digraph, groupBy, leadsAmong, reach, wayTo } from "@rie/model";

/** An edge, and what it costs to do without it. */
export interface Arc {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
}

export function digraphOf<A extends Pick<Arc, "from" | "to">>(
  arcs: Iterable<A>,
  has: (arc: A) => boolean = () => true,
): Digraph<A> {
  const leaving = groupBy(arcs, ({ from }) => from);
  return { edgesOf: (node) => leaving.get(node)?.filter(has) ?? [], endOf: ({ to }) => to };
}

/**
 * Cheap arcs without which there is no loop, and none of which is needless. The cheapest set is NP-hard to find, so
 * this searches for an order of the nodes in which little points backward. The same arcs give the same answer.
 */
export function feedbackArcs<A extends Arc>(arcs: readonly A[]): A[] {
  const position = goodOrder(arcs.filter(({ from, to }) => from !== to));
  const cut = new Set(
    arcs.filter(({ from, to }) => (position.get(from) ?? 0) >= (position.get(to) ?? 0) || from === to),
  );
  const kept = digraphOf(arcs, (arc) => !cut.has(arc));
  // What closes a loop now still does when more is kept, so few arcs need a search.
  const leads = leadsAmong(kept, [...position.keys()]);
  for (const arc of [...cut].filter(({ from, to }) => !leads(to, from)).sort((a, b) => b.cost - a.cost))
    if (arc.from !== arc.to && !reach(kept, [arc.to], { goal: arc.from }).has(arc.from)) cut.delete(arc);
  return [...cut];
}

/** The cheapest arcs without which no loop goes through a node: a minimum cut between its two sides, by augmenting paths. */
export function arcsThrough<A extends Arc>(arcs: readonly A[], node: string): A[] {
  const arrival = `${node}\0`;
  const pairs = arcs.map(({ from, to, cost }) => {
    const there = { from, to: to === node ? arrival : to, room: cost };
    return [there, { from: there.to, to: from, room: 0 }] as const;
  });
  const twins = new Map(pairs.flatMap(([there, back]) => [[there, back] as const, [back, there] as const]));
  const residual = digraphOf(twins.keys(), ({ room }) => room > 1e-9);
  for (;;) {
    const visits = reach(residual, [node], { goal: arrival });
    const isNear = (other: string): boolean => other === node || visits.has(other);
    if (!visits.has(arrival)) return arcs.filter(({ from, to }) => isNear(from) && (to === node || !isNear(to)));
    const way = wayTo(visits, arrival);
    const flow = Math.min(...way.map(({ room }) => room));
    for (const edge of way) {
      edge.room -= flow;
      (twins.get(edge) as typeof edge).room += flow;
    }
  }
}

/** How many moves of a node, times the number of nodes, a search may take. */
const effort = 60_000_000;

/** Simulated annealing. A move lifts one node out of the order, and puts it back where it costs least, or nearly. */
function goodOrder(arcs: readonly Arc[]): Map<string, number> {
  const names = [...new Set(arcs.flatMap(({ from, to }) => [from, to]))];
  const numbers = new Map(names.map((name, number) => [name, number]));
  /** For each node: what it gains in cost by going after another. */
  const pulls = names.map(() => new Map<number, number>());
  for (const { from, to, cost } of arcs) {
    const [a, b] = [numbers.get(from) as number, numbers.get(to) as number];
    pulls[a]?.set(b, (pulls[a].get(b) ?? 0) + cost);
    pulls[b]?.set(a, (pulls[b].get(a) ?? 0) - cost);
  }
  // Only the order of neighbours matters, so a place is any number between theirs.
  let places = names.map((_, node) => -[...(pulls[node]?.values() ?? [])].reduce((sum, pull) => sum + pull, 0));
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const neighbours = pulls.map((pull) => [...pull]);
  const sweeps = Math.max(30, Math.min(20 * names.length, 1500, Math.floor(effort / 40 / arcs.length)));
  for (let sweep = 0; sweep < sweeps; sweep++) {
    const heat = Math.max(0, 1.2 * (1 - sweep / (sweeps - 5)));
    const order = [...places.keys()].sort((a, b) => (places[a] as number) - (places[b] as number));
    places = places.slice();
    for (const [rank, node] of order.entries()) places[node] = rank;
    for (const [node, others] of neighbours.entries()) {
      others.sort(([a], [b]) => (places[a] as number) - (places[b] as number));
      let [cost, best, lower] = [0, Number.POSITIVE_INFINITY, -1];
      for (let gap = 0; gap <= others.length; gap++) {
        const upper = places[others[gap]?.[0] ?? -1] ?? names.length;
        // With Gumbel noise, the cheapest gap is a draw from the Boltzmann distribution.
        const noisy = cost + (heat + 1e-6) * Math.log(-Math.log(random()));
        if (noisy < best) [best, places[node]] = [noisy, lower + (upper - lower) * (0.01 + 0.98 * random())];
        cost += others[gap]?.[1] ?? 0;
        lower = upper;
      }
    }
  }
  return new Map(names.map((name, node) => [name, places[node] as number]));
}
