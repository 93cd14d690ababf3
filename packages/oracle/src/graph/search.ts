/** The files that a file leads to. */
export type Links = (file: string) => readonly string[];

export interface Arrival {
  readonly from: string;
  readonly hops: number;
}

/** Breadth first: all that `start` reaches in one hop or more, so itself only if it lies on a loop. */
export function reach(links: Links, start: string): Map<string, Arrival> {
  const arrivals = new Map<string, Arrival>();
  const leave = (from: string, hops: number): void => {
    for (const to of links(from)) if (!arrivals.has(to)) arrivals.set(to, { from, hops });
  };
  leave(start, 1);
  for (const [file, { hops }] of arrivals) leave(file, hops + 1);
  return arrivals;
}

/** The shortest chain from the start of a search to `end`, both included. Empty if the search never came there. */
export function chainTo(arrivals: ReadonlyMap<string, Arrival>, end: string): string[] {
  const chain: string[] = [];
  for (let step = arrivals.get(end); step; step = step.hops > 1 ? arrivals.get(step.from) : undefined)
    chain.unshift(step.from);
  return chain.length > 0 ? [...chain, end] : [];
}
