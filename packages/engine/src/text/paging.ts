export interface Paging {
  /** 0 means all. */
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

export const defaultLimit = 100;

export function page<T>(items: readonly T[], { limit = defaultLimit, offset = 0 }: Paging): T[] {
  return items.slice(offset, limit === 0 ? undefined : offset + limit);
}

type Lists = Readonly<Record<string, readonly unknown[]>>;
type Paged<All extends Lists> = { [Name in keyof All]: All[Name][number][] } & { totals: Record<keyof All, number> };

/** Limits each list apart, and counts each whole. */
export function pageAll<All extends Lists>(lists: All, paging: Paging): Paged<All> {
  const entries = Object.entries(lists);
  const totals = Object.fromEntries(entries.map(([name, items]) => [name, items.length]));
  return { ...Object.fromEntries(entries.map(([name, items]) => [name, page(items, paging)])), totals } as Paged<All>;
}
