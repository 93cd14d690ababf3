import type { Index } from "@rie/indexer";
import type { Link } from "@rie/model";
import type { List } from "../../text/page.ts";
import { type Paging, page } from "../../text/paging.ts";

export type LinkEntry = Pick<Link, "from" | "to" | "kind" | "line">;

/** What a result says of the loads that are no import. */
export interface WithLinks {
  readonly links: LinkEntry[];
  readonly totals: { readonly links: number };
}

export async function withLinks<Result extends { readonly totals: object }>(
  index: Index,
  result: Result,
  isWanted: (link: Link) => boolean,
  paging: Paging,
): Promise<Result & WithLinks> {
  const { linksOf } = await import("@rie/indexer/links");
  const entries = linksOf(index)
    .all.filter(isWanted)
    .map(({ from, to, kind, line }) => ({ from, to, kind, line }));
  const links = [...new Map(entries.map((entry) => [Object.values(entry).join("\0"), entry])).values()];
  return { ...result, links: page(links, paging), totals: { ...result.totals, links: links.length } };
}

export function linkList({ links, totals }: WithLinks): List {
  const items = links.map(({ from, to, kind, line }) => `  ${from}:${line} → ${to}  [${kind}]`);
  return { title: `Loaded without an import (${totals.links}):`, total: totals.links, items };
}
