import {
  cyclicGroups,
  type Digraph,
  type ImportFact,
  type ImportGraph,
  memoize,
  reach,
  reachers,
  wayTo,
} from "@rie/model";
import type { Sources } from "./sources.ts";

/** A module with effects that a program would no longer load. */
export interface LostEffect {
  readonly entry: string;
  readonly module: string;
}

export interface LoadChange<Cause> {
  /** The imports that go, each with what takes it away. */
  readonly causes: ReadonlyMap<ImportFact, Cause>;
  /** What a file loads afterwards. */
  loadsOf(file: string): readonly string[];
  /** The files that are loaded by something other than an import. */
  readonly entries: ReadonlySet<string>;
}

/** The causes whose imports must stay, so that every program keeps its modules with effects. */
export async function lostEffects<Cause>(
  sources: Sources,
  { causes, loadsOf, entries: named }: LoadChange<Cause>,
  hasEffects: (file: string) => boolean,
): Promise<Map<Cause, LostEffect>> {
  const lost = new Map<Cause, LostEffect>();
  const { graph } = sources;
  const runtime = graph.forward(["runtime"]);
  const before = { ...runtime, edgesOf: memoize((file: string) => [...runtime.edgesOf(file)]) };
  const loaded = memoize(loadsOf);
  const isRestored = (fact: ImportFact): boolean => causes.has(fact) && lost.has(causes.get(fact) as Cause);
  const after: Digraph<string> = {
    edgesOf: (file) => [...loaded(file), ...before.edgesOf(file).filter(isRestored).map(before.endOf)],
    endOf: (file) => file,
  };
  const entries = entriesAbove(
    graph,
    [...causes.keys()].map(({ from }) => from),
    named,
  );
  const [were, are] = [reachers(before, entries), reachers(after, entries)];
  const missing = (file: string, now: typeof are): bigint => (were.get(file) ?? 0n) & ~(now.get(file) ?? 0n);
  const dropped = [...were.keys()].filter((file) => missing(file, are) !== 0n);
  const modules = await sources.settle(dropped, () => dropped.filter(hasEffects));
  const losersIn = (now: typeof are): bigint => modules.reduce((all, file) => all | missing(file, now), 0n);
  let [losers, visited] = [losersIn(are), 0];
  for (const [position, entry] of entries.entries()) {
    if (((losers >> BigInt(position)) & 1n) === 0n) continue;
    const ways = reach(before, [entry]);
    let kept = reach(after, [entry]);
    for (const module of modules) {
      if (module === entry || kept.has(module) || !ways.has(module)) continue;
      for (const fact of wayTo(ways, module))
        if (causes.has(fact) && !kept.has(fact.target.file)) lost.set(causes.get(fact) as Cause, { entry, module });
      kept = reach(after, [entry]);
    }
    // One import that stays often serves most of the other entries.
    if (Number.isInteger(Math.log2(++visited))) losers = losersIn(reachers(after, entries));
  }
  return lost;
}

/** The files by which a program can start, among those that load one of some files. */
function entriesAbove(graph: ImportGraph, users: readonly string[], named: ReadonlySet<string>): string[] {
  const backward = graph.backward(["runtime"]);
  const above = new Set([...users, ...reach(backward, users).keys()]);
  const isNamed = (file: string): boolean =>
    named.has(file) || graph.importersOf(file).some(({ load }) => load === "lazy");
  const loadersOf = (file: string): string[] => [...backward.edgesOf(file)].map(backward.endOf);
  // Where nothing tells how a cycle is entered, any of its files may be first.
  const unentered = cyclicGroups(backward, above).filter((group) => {
    const members = new Set(group);
    return group.every((file) => !named.has(file) && loadersOf(file).every((loader) => members.has(loader)));
  });
  const entries = [...above].filter((file) => isNamed(file) || loadersOf(file).length === 0);
  return [...new Set([...entries, ...unentered.flat()])].sort();
}

/** A style sheet or a package that is imported for no name is there for its effects. Unread code may have any. */
export function loadsEffects(sources: Sources, file: string, test: "hasEffects" | "acts"): boolean {
  const isForEffects = ({ load, form, target, names }: ImportFact): boolean =>
    load === "runtime" &&
    form !== "jsx-runtime" &&
    target.kind !== "source" &&
    (names.length === 0 || target.kind === "unindexed");
  const module = sources.get(file);
  return sources.graph.importsOf(file).some(isForEffects) || !module || module[test]();
}
