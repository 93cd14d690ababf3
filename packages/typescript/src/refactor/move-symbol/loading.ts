// What a move does to the order in which files load.
import { cyclicGroups, type ImportFact, type ImportGraph, type Refusal, type WorkingCopy } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { emittedModules } from "../../load-order/emitted-module.ts";
import { entriesInto } from "../../load-order/entries.ts";
import { type LoadChange, type LostEffect, loadsEffects, lostEffects } from "../../load-order/lost-effects.ts";
import { followLoads } from "../../load-order/replay/follow-loads.ts";
import { loadFrom } from "../../load-order/replay/load-order.ts";
import { staleBindings } from "../../load-order/replay/stale-bindings.ts";
import { Sources } from "../../load-order/sources.ts";
import { textIn } from "../sources-matching.ts";
import { workingGraph } from "../working-graph.ts";

/** One state of the repository, for following loads. */
export function sourcesOf({ servers }: LanguageService, state: CompilerState, graph: ImportGraph): Sources {
  return new Sources(graph, (file) => textIn(state, file), emittedModules(servers, state));
}

/** A name that would be read before it has its value, in a cycle through the new file, where it was not before. */
export async function newEarlyRead(
  before: Sources,
  after: Sources,
  from: string,
  to: string,
): Promise<string | undefined> {
  const groupOf = ({ graph }: Sources, file: string): string[] =>
    cyclicGroups(graph.forward(["runtime"]), [file]).find((group) => group.includes(file)) ?? [];
  const now = await earlyReads(after, groupOf(after, to));
  if (now.size === 0) return undefined;
  const old = new Map([
    ...(await earlyReads(before, groupOf(before, from))),
    ...(await earlyReads(before, groupOf(before, to))),
  ]);
  for (const [entry, names] of now) {
    const known = old.get(entry) ?? (entry === to ? old.get(from) : undefined);
    const name = [...names].find((one) => !known?.has(one));
    if (name !== undefined) return name;
  }
  return undefined;
}

/**
 * A program that would fail at load after a batch, and did not before. A move drops imports, so that a program may
 * enter or pass an old cycle in another order.
 */
export async function brokenProgram(
  service: LanguageService,
  copy: WorkingCopy,
  named: ReadonlySet<string>,
): Promise<Refusal | undefined> {
  const state = await service.stateWith(copy.unsaved());
  const [before, after] = [
    sourcesOf(service, service.disk, await workingGraph(service, service.disk)),
    sourcesOf(service, state, await workingGraph(service, state)),
  ];
  const changed = [...copy.unsaved().keys()];
  const failuresIn = async (sources: Sources): Promise<Map<string, string>> => {
    const failures = new Map<string, string>();
    for (const group of cyclicGroups(sources.graph.forward(["runtime"]), changed)) {
      const entries = entriesInto(sources.graph, group, named);
      const reads = await earlyReads(sources, group, [...new Set(entries.map(([, first]) => first))]);
      for (const [entry, first] of entries) for (const name of reads.get(first) ?? []) failures.set(entry, name);
    }
    return failures;
  };
  const now = await failuresIn(after);
  const old = now.size > 0 ? await failuresIn(before) : now;
  // A file that has lost its last importer is no program.
  const wasEntry = (file: string): boolean =>
    named.has(file) || before.graph.importersOf(file).every(({ load }) => load === "erased");
  const [entry, name] = [...now].find(([file]) => !old.has(file) && wasEntry(file)) ?? [];
  if (entry === undefined) return undefined;
  return {
    refused: `After the move, ${entry} would load an import cycle in another order, and read ${name} before it has a value. Break that cycle first.`,
  };
}

/** By the file of a group that loads first. */
async function earlyReads(
  sources: Sources,
  group: readonly string[],
  entries = group,
): Promise<Map<string, Set<string>>> {
  const { machine, stale } = await sources.settle(group, () => {
    const machine = followLoads(sources, group);
    return { machine, stale: staleBindings(machine, group) };
  });
  const runtime = sources.graph.forward(["runtime"]);
  const steps = new Map(group.map((file) => [file, machine.modules.get(file)?.run?.steps ?? []]));
  const importsOf = (file: string): string[] => [...runtime.edgesOf(file)].map(runtime.endOf);
  const found = entries.map((entry) => {
    const { failures, isMet } = loadFrom({ steps, importsOf }, entry);
    const names = [
      ...failures.map(({ read }) => read.name),
      ...stale.flatMap(({ need, name }) => (isMet(need) ? [] : name)),
    ];
    return [entry, new Set(names)] as const;
  });
  return new Map(found.filter(([, names]) => names.size > 0));
}

/** The imports that a move has dropped, and without which a program would lack a module with effects. */
export async function neededLoads(
  before: Sources,
  after: Sources,
  changed: readonly string[],
  entries: ReadonlySet<string>,
): Promise<ImportFact[]> {
  const lost = await lostEffects(before, changeBetween(before, after, changed, entries), (file) =>
    loadsEffects(before, file, "acts"),
  );
  return [...lost.keys()];
}

/** A module that runs statements, as a program's entry does, and that a program would load only because of a move. */
export async function gainedEffect(
  before: Sources,
  after: Sources,
  changed: readonly string[],
  entries: ReadonlySet<string>,
): Promise<LostEffect | undefined> {
  const gained = await lostEffects(
    after,
    changeBetween(after, before, changed, entries),
    (file) => after.get(file)?.runsStatements() === true,
  );
  return [...gained.values()][0];
}

function changeBetween(
  one: Sources,
  other: Sources,
  changed: readonly string[],
  entries: ReadonlySet<string>,
): LoadChange<ImportFact> {
  const [was, is] = [one.graph.forward(["runtime"]), other.graph.forward(["runtime"])];
  const loadsOf = (file: string): string[] => [...is.edgesOf(file)].map(is.endOf);
  const dropped = changed.flatMap((file) =>
    [...was.edgesOf(file)].filter(({ target }) => !loadsOf(file).includes(target.file)),
  );
  return { causes: new Map(dropped.map((fact) => [fact, fact])), loadsOf, entries };
}
