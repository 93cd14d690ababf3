import type { Index } from "@rie/indexer";
import type { ImportFact } from "@rie/model";
import { cyclicGroups, type Digraph, reach, wayTo } from "@rie/model";
import type { Sources } from "@rie/typescript";
import { publicFiles, startedFiles } from "../../roles/entry-points.ts";
import { readComponentFiles } from "../components/component-file.ts";
import { homesOf, type Tie } from "./ties.ts";

/** A module with effects that a program would no longer load. */
export interface LostEffect {
  readonly entry: string;
  readonly module: string;
}

interface Load {
  readonly to: string;
  readonly tie?: Tie | undefined;
}

/** Of some ties that are to be rewritten, those that must stay so that every program keeps its modules with effects. */
export async function lostEffects(index: Index, sources: Sources, ties: readonly Tie[]): Promise<Map<Tie, LostEffect>> {
  const lost = new Map<Tie, LostEffect>();
  const before = loadGraph(index, ties, () => false);
  const after = loadGraph(index, ties, (tie) => !lost.has(tie));
  for (const entry of entriesAbove(index, ties)) {
    const loaded = reach(before, [entry]);
    let kept = reach(after, [entry]);
    const dropped = [...loaded.keys()].filter((file) => file !== entry && !kept.has(file));
    for (const module of await sources.settle(dropped, () => dropped.filter((file) => hasEffects(sources, file)))) {
      if (kept.has(module)) continue;
      for (const { to, tie } of wayTo(loaded, module)) if (tie && !kept.has(to)) lost.set(tie, { entry, module });
      kept = reach(after, [entry]);
    }
  }
  return lost;
}

function loadGraph({ graph }: Index, ties: readonly Tie[], isRewritten: (tie: Tie) => boolean): Digraph<Load> {
  const tieOf = new Map<ImportFact, Tie>(ties.flatMap((tie) => tie.facts.map((fact) => [fact, tie] as const)));
  const runtime = graph.forward(["runtime"]);
  return {
    edgesOf: (file) =>
      [...runtime.edgesOf(file)].flatMap((fact): Load | Load[] => {
        const tie = tieOf.get(fact);
        return tie && isRewritten(tie) ? homesOf(tie).map((to) => ({ to })) : { to: fact.target.file, tie };
      }),
    endOf: ({ to }) => to,
  };
}

/** The files by which a program can start, among those that load one of the ties. */
function entriesAbove(index: Index, ties: readonly Tie[]): string[] {
  const { graph } = index;
  const users = ties.map(({ from }) => from);
  const backward = graph.backward(["runtime"]);
  const above = new Set([...users, ...reach(backward, users).keys()]);
  const offered = publicFiles(index);
  const components = readComponentFiles(index).flatMap(({ imported }) => [...imported]);
  const started = new Set([...offered, ...startedFiles(index, offered), ...components]);
  const isNamed = (file: string): boolean =>
    started.has(file) || graph.importersOf(file).some(({ load }) => load === "lazy");
  const loadersOf = (file: string): string[] => [...backward.edgesOf(file)].map(backward.endOf);
  // Where nothing tells how a cycle is entered, any of its files may be first.
  const unentered = cyclicGroups(backward, above).filter((group) => {
    const members = new Set(group);
    return group.every((file) => !offered.has(file) && loadersOf(file).every((loader) => members.has(loader)));
  });
  const entries = [...above].filter((file) => isNamed(file) || loadersOf(file).length === 0);
  return [...new Set([...entries, ...unentered.flat()])].sort();
}

/** A style sheet or a package that is imported for no name is there for its effects. Unread code may have any. */
function hasEffects(sources: Sources, file: string): boolean {
  const loadsEffects = ({ load, form, target, names }: ImportFact): boolean =>
    load === "runtime" &&
    form !== "jsx-runtime" &&
    target.kind !== "source" &&
    (names.length === 0 || target.kind === "unindexed");
  return sources.graph.importsOf(file).some(loadsEffects) || (sources.get(file)?.hasEffects() ?? true);
}
