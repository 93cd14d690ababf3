import { componentsOf, type Index } from "@rie/indexer";
import type { Hit } from "./hit.ts";

/** Where a change may go on beyond the index. */
export function reachedComponents(index: Index, hits: readonly Hit[]): string[] {
  const components = componentsOf(index);
  const reached = hits.filter(({ effect }) => effect !== "named").map(({ code }) => code);
  const users = reached.flatMap(({ file, symbol }) =>
    symbol ? components.using(symbol) : components.importing([file]),
  );
  return [...new Set(users)];
}
