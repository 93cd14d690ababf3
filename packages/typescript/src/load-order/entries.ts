import { type ImportGraph, reach } from "@rie/model";

/** The files that nothing loads, and those that are `named`, each with the member of a group that it loads first. */
export function entriesInto(
  graph: ImportGraph,
  group: readonly string[],
  named: ReadonlySet<string> = new Set(),
): [entry: string, first: string][] {
  const [members, runtime] = [new Set(group), graph.forward(["runtime"])];
  const above = reach(graph.backward(["runtime"]), group);
  const isEntry = (file: string): boolean =>
    named.has(file) || !graph.importersOf(file).some(({ load }) => load !== "erased");
  return [...above.keys()]
    .filter(isEntry)
    .sort()
    .flatMap((entry): [string, string][] => {
      const seen = new Set<string>();
      const pending = [entry];
      for (let file = pending.pop(); file !== undefined; file = pending.pop()) {
        if (members.has(file)) return [[entry, file]];
        if (seen.has(file)) continue;
        seen.add(file);
        pending.push(
          ...[...runtime.edgesOf(file)]
            .map(runtime.endOf)
            .filter((next) => above.has(next))
            .reverse(),
        );
      }
      return [];
    });
}
