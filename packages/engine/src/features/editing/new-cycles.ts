import { type Index, traitsOf } from "@rie/indexer";
import {
  type ChangeSet,
  directoryOf,
  type ImportFact,
  isSourceImport,
  shortestWay,
  toEdge,
  type Warning,
} from "@rie/model";
import type { ImportChanges } from "./import-changes.ts";

const mostWarnings = 5;

/** The runtime loops that a change closes, each by the import that is new. */
export async function newCycles({ graph }: Index, { onDisk }: ChangeSet, imports: ImportChanges): Promise<Warning[]> {
  const { now, originOf } = imports;
  const isOld = (fact: ImportFact): boolean =>
    !isSourceImport(fact) || fact.load !== "runtime" || loadsAtRuntime(graph.importsOf(fact.from), fact.target.file);
  if (onDisk === "before" && [...now.values()].flat().every(isOld)) return [];
  const patched = imports.graphAfter();
  const loads = patched.forward(["runtime"]);
  const groupOf = new Map(
    patched.cycleGroups(["runtime"]).flatMap((group) => group.map((file) => [file, group] as const)),
  );
  const looping = [...now.keys()]
    .flatMap((file) => [...loads.edgesOf(file)])
    .filter(({ from, target }) => groupOf.has(from) && groupOf.get(from) === groupOf.get(target.file))
    .filter(({ from, target }) => canHarm(from, target.file));
  if (looping.length === 0) return [];

  const old = await imports.earlier(looping.map(({ from }) => from));
  const wasThere = ({ from, target }: (typeof looping)[number]): boolean =>
    loadsAtRuntime(old.get(originOf(from) ?? "") ?? [], originOf(target.file));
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

function canHarm(from: string, to: string): boolean {
  const { hasLoadOrder, forbidsFolderCycles } = traitsOf(from);
  return hasLoadOrder === true || (forbidsFolderCycles === true && directoryOf(from) !== directoryOf(to));
}

function loadsAtRuntime(imports: readonly ImportFact[], file: string | undefined): boolean {
  return imports.some((fact) => isSourceImport(fact) && fact.load === "runtime" && fact.target.file === file);
}
