import type { Host, Transition, Warning } from "@rie/edit";
import type { Index } from "@rie/indexer";
import type { ImportFact } from "@rie/model";
import { isSourceImport, shortestWay, toEdge } from "@rie/model";
import type { Relinking } from "./relinking.ts";

const mostWarnings = 5;

/** The runtime loops that a change closes, each by the import that is new. */
export async function newCycles(
  host: Host,
  { graph }: Index,
  { before }: Transition,
  relinking: Relinking,
): Promise<Warning[]> {
  const { now, originOf } = relinking;
  const isOld = (fact: ImportFact): boolean =>
    !isSourceImport(fact) ||
    fact.load !== "runtime" ||
    graph
      .importsOf(fact.from)
      .some((old) => isSourceImport(old) && old.load === "runtime" && old.target.file === fact.target.file);
  if (before === host.disk && [...now.values()].flat().every(isOld)) return [];
  const patched = relinking.graphAfter();
  const loads = patched.forward(["runtime"]);
  const groupOf = new Map(
    patched.cycleGroups(["runtime"]).flatMap((group) => group.map((file) => [file, group] as const)),
  );
  const looping = [...now.keys()]
    .flatMap((file) => [...loads.edgesOf(file)])
    .filter(({ from, target }) => groupOf.has(from) && groupOf.get(from) === groupOf.get(target.file));
  if (looping.length === 0) return [];

  const old = await relinking.earlier(looping.map(({ from }) => from));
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
