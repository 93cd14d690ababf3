import { readComponentFiles } from "../component-files/component-file.ts";
import { componentsImporting, componentsUsing } from "../component-files/users.ts";
import type { Index } from "../index-view.ts";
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
