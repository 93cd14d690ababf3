import type { SearchRow } from "@rie/store";
import type { Chain } from "./chains.ts";
import type { Link, Links } from "./links.ts";

const mostFlows = 4;

/** The ways by which some rows call each other: the chains that start and end among them, then their other calls, joined end to end. */
export function flowsAmong(rows: readonly SearchRow[], chains: readonly Chain[], links: Links): Link[][] {
  const among = new Set(rows);
  const used = new Set<Link>();
  const flows: Link[][] = [];
  const open = (from: SearchRow): Link[] =>
    links.from(from).filter((link) => link.kind === "call" && among.has(link.to) && !used.has(link));
  const add = (start: readonly Link[]): void => {
    const flow = start.slice(start.findIndex((link) => !used.has(link)));
    for (let next = flow.at(-1); next; ) {
      next = open(next.to).find(({ to }) => !flow.some((link) => link.from === to || link.to === to));
      if (next) flow.push(next);
    }
    for (const link of flow) used.add(link);
    flows.push(flow);
  };
  for (const chain of chains) {
    const joins = among.has(chain.rows[0] as SearchRow) && among.has(chain.rows.at(-1) as SearchRow);
    if (joins && chain.links.some((link) => !used.has(link))) add(chain.links);
  }
  const called = new Set(rows.flatMap(open).map(({ to }) => to));
  for (const row of [...rows.filter((row) => !called.has(row)), ...called])
    for (const link of open(row)) if (!used.has(link)) add([link]);
  return flows.slice(0, mostFlows);
}
