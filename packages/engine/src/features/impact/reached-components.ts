import type { Index } from "@rie/indexer";
import { readComponentFiles } from "../components/component-file.ts";
import { componentsImporting, componentsUsing } from "../components/users.ts";
import type { Hit } from "./hit.ts";

/** Where a change may go on beyond the index. */
export function reachedComponents(index: Index, hits: readonly Hit[]): string[] {
  const components = readComponentFiles(index);
  const reached = hits.filter(({ effect }) => effect !== "named").map(({ code }) => code);
  const users = reached.flatMap(({ file, symbol }) =>
    symbol ? componentsUsing(index, components, symbol) : componentsImporting(components, [file]),
  );
  return [...new Set(users)];
}
