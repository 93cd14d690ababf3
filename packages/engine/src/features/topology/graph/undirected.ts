/** Each node's neighbours. Nodes are numbered from 0, and no node is its own neighbour or another's twice. */
export type Adjacency = readonly (readonly number[])[];

/** A part of a graph that hangs together when directions are ignored. */
export interface Component {
  /** In the order in which they were given. A node's number is its place here. */
  readonly nodes: readonly string[];
  readonly neighbours: Adjacency;
}

/** Largest first, and then in the order of `nodes`. A link to itself, or to anything outside `nodes`, is left out. */
export function connectedComponents(
  nodes: readonly string[],
  links: Iterable<readonly [from: string, to: string]>,
): Component[] {
  const places = new Map(nodes.map((node, place) => [node, place]));
  const around = nodes.map(() => new Set<number>());
  for (const [from, to] of links) {
    const [a, b] = [places.get(from), places.get(to)];
    if (a === undefined || b === undefined || a === b) continue;
    around[a]?.add(b);
    around[b]?.add(a);
  }
  const components: Component[] = [];
  const numbers = new Int32Array(nodes.length).fill(-1);
  for (let start = 0; start < nodes.length; start++) {
    if (numbers[start] !== -1) continue;
    const found = new Set([start]);
    for (const place of found) for (const next of around[place] ?? []) found.add(next);
    const members = [...found].sort((a, b) => a - b);
    for (const [number, place] of members.entries()) numbers[place] = number;
    components.push({
      nodes: members.map((place) => nodes[place] as string),
      neighbours: members.map((place) =>
        Array.from(around[place] ?? [], (next) => numbers[next] as number).sort((a, b) => a - b),
      ),
    });
  }
  return components.sort((a, b) => b.nodes.length - a.nodes.length);
}
