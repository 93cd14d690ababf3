import type { Index } from "@rie/indexer";
import { cyclicGroups, type Digraph, type ImportFact, reach, wayTo } from "@rie/model";
import { type Dependency, homesOf, type Sources } from "@rie/typescript/compiler";

/** A module with effects that a program would no longer load. */
export interface LostEffect {
  readonly entry: string;
  readonly module: string;
}

interface Load {
  readonly to: string;
  readonly dependency?: Dependency | undefined;
}

/** Of some dependencies that are to be rewritten, those that must stay so that every program keeps its modules with effects. */
export async function lostEffects(
  index: Index,
  sources: Sources,
  dependencies: readonly Dependency[],
): Promise<Map<Dependency, LostEffect>> {
  const lost = new Map<Dependency, LostEffect>();
  const before = loadGraph(index, dependencies, () => false);
  const after = loadGraph(index, dependencies, (dependency) => !lost.has(dependency));
  for (const entry of entriesAbove(index, dependencies)) {
    const loaded = reach(before, [entry]);
    let kept = reach(after, [entry]);
    const dropped = [...loaded.keys()].filter((file) => file !== entry && !kept.has(file));
    for (const module of await sources.settle(dropped, () => dropped.filter((file) => hasEffects(sources, file)))) {
      if (kept.has(module)) continue;
      for (const { to, dependency } of wayTo(loaded, module))
        if (dependency && !kept.has(to)) lost.set(dependency, { entry, module });
      kept = reach(after, [entry]);
    }
  }
  return lost;
}

function loadGraph(
  { graph }: Index,
  dependencies: readonly Dependency[],
  isRewritten: (dependency: Dependency) => boolean,
): Digraph<Load> {
  const dependencyOf = new Map<ImportFact, Dependency>(
    dependencies.flatMap((dependency) => dependency.facts.map((fact) => [fact, dependency] as const)),
  );
  const runtime = graph.forward(["runtime"]);
  return {
    edgesOf: (file) =>
      [...runtime.edgesOf(file)].flatMap((fact): Load | Load[] => {
        const dependency = dependencyOf.get(fact);
        return dependency && isRewritten(dependency)
          ? homesOf(dependency).map((to) => ({ to }))
          : { to: fact.target.file, dependency };
      }),
    endOf: ({ to }) => to,
  };
}

/** The files by which a program can start, among those that load one of the dependencies. */
function entriesAbove(index: Index, dependencies: readonly Dependency[]): string[] {
  const { graph } = index;
  const users = dependencies.map(({ from }) => from);
  const backward = graph.backward(["runtime"]);
  const above = new Set([...users, ...reach(backward, users).keys()]);
  const offered = index.filesWith("offered");
  const started = new Set([...offered, ...index.filesWith("started", "incidental")]);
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
