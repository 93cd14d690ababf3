import type { Host, Transition, Verdict, Warning } from "@rie/edit";
import type { World } from "@rie/indexer";
import type { ImportFact } from "@rie/model";
import { ImportGraph, isSourceImport, toEdge } from "../graph/import-graph.ts";
import { shortestWay } from "../graph/search.ts";
import type { Index } from "../queries/index-view.ts";

const mostWarnings = 5;
const mostProjects = 8;

/** The runtime loops that a change closes, each by the import that is new. */
export async function newCycles(
  host: Host,
  { graph }: Index,
  { before, after, changes }: Transition,
  { relinked, checked, mode }: Verdict,
): Promise<Warning[]> {
  if (mode === "syntax") return [];
  const origins = new Map(changes.map((change) => [change.after?.file, change.before?.file]));
  const originOf = (file: string): string | undefined => (origins.has(file) ? origins.get(file) : file);
  const importsIn = async (
    world: World,
    files: readonly string[],
  ): Promise<ReadonlyMap<string, readonly ImportFact[]>> =>
    world === host.disk
      ? new Map(files.map((file) => [file, graph.importsOf(file)]))
      : host.checker.imports(spansManyProjects(world, files) ? world : checked(world), files);

  const now = await importsIn(after, relinked);
  const isOld = (fact: ImportFact): boolean =>
    !isSourceImport(fact) ||
    fact.load !== "runtime" ||
    graph
      .importsOf(fact.from)
      .some((old) => isSourceImport(old) && old.load === "runtime" && old.target.file === fact.target.file);
  if (before === host.disk && [...now.values()].flat().every(isOld)) return [];
  const patched =
    after === host.disk
      ? graph
      : new ImportGraph(new Map([...after.files.keys()].map((file) => [file, now.get(file) ?? graph.importsOf(file)])));
  const loads = patched.forward(["runtime"]);
  const groupOf = new Map(
    patched.cycleGroups(["runtime"]).flatMap((group) => group.map((file) => [file, group] as const)),
  );
  const looping = relinked
    .flatMap((file) => [...loads.edgesOf(file)])
    .filter(({ from, target }) => groupOf.has(from) && groupOf.get(from) === groupOf.get(target.file));
  if (looping.length === 0) return [];

  const old = await importsIn(before, [...new Set(looping.flatMap(({ from }) => originOf(from) ?? []))]);
  const wasThere = ({ from, target }: (typeof looping)[number]): boolean =>
    old
      .get(originOf(from) ?? "")
      ?.some((fact) => isSourceImport(fact) && fact.load === "runtime" && fact.target.file === originOf(target.file)) ??
    false;
  const loops = new Map<string, Warning>();
  for (const edge of looping.filter((edge) => !wasThere(edge))) {
    const hops = [
      edge,
      ...(edge.from === edge.target.file ? [] : (shortestWay(loads, edge.target.file, edge.from).edges ?? [])),
    ].map(toEdge);
    const files = hops.map(({ from }) => from);
    const message = `This import closes a runtime cycle: ${[...files, edge.from].join(" → ")}.`;
    const key = files.toSorted().join();
    if (!loops.has(key)) loops.set(key, { kind: "new_cycle", file: edge.from, line: edge.line, message, hops });
    if (loops.size === mostWarnings) break;
  }
  return [...loops.values()];
}

/** Then the programs for indexing, which projects share, load sooner than one for each. */
function spansManyProjects(world: World, files: readonly string[]): boolean {
  return new Set(files.map((file) => world.files.get(file)?.project)).size > mostProjects;
}
