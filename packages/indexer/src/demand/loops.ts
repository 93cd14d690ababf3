import { cyclicGroups, isSourceImport, memoize } from "@rie/model";
import { backendOf, backends } from "../backends.ts";
import type { Index } from "../index-view.ts";

/**
 * Demands the imports of just the files that may lie on a runtime loop, so that the `held` graph has every such loop.
 * Returns the notes that bear on them.
 */
export async function demandLoops(index: Index): Promise<string[]> {
  const { demand, held } = index;
  const readers = new Map(
    await Promise.all(backends.map(async (one) => [one, await one.loadsByText?.(held)] as const)),
  );
  const loadsOf = memoize((file: string) => {
    const backend = backendOf(file);
    return backend && readers.get(backend)?.(file, demand.textOf(file));
  });
  const unread = new Set(demand.behind("imports"));
  const edgesOf = (file: string): string[] =>
    unread.has(file)
      ? (loadsOf(file) ?? [])
      : held.graph
          .importsOf(file)
          .flatMap((fact) => (isSourceImport(fact) && fact.load === "runtime" ? fact.target.file : []));
  for (const file of unread) if (!loadsOf(file)) demand.file(file, "imports");
  const groups = unread.size > 0 ? cyclicGroups({ edgesOf, endOf: (file) => file }, index.graph.files) : [];
  for (const file of groups.flat()) demand.file(file, "imports");
  if (demand.isOpen) return [];
  const members = new Set(held.graph.cycleGroups(["runtime"]).flat());
  return index.notesWhere((file) => members.has(file) || !loadsOf(file));
}
