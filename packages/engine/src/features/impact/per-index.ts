import type { Index } from "@rie/indexer";

/** Keeps what takes a pass over all sources for as long as the index stays as it is. */
export function perIndex<T>(compute: (index: Index) => T): (index: Index) => T {
  const known = new WeakMap<Index, T>();
  return (index) => {
    if (!known.has(index)) known.set(index, compute(index));
    return known.get(index) as T;
  };
}
