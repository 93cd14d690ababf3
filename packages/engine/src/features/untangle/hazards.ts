import { type Index, traitsOf } from "@rie/indexer";
import {
  compareText,
  count,
  cyclicGroups,
  type Digraph,
  type Edge,
  isSourceImport,
  memoize,
  type SourceImport,
  shortestWay,
  some,
  toEdge,
} from "@rie/model";
import {
  entriesInto,
  followLoads,
  loadFrom,
  type Need,
  type Site,
  type Sources,
  type Step,
  staleBindings,
} from "@rie/typescript/compiler";
import type { Site as Place } from "../calls/call-trace.ts";
import type { Hazard, Unlooped } from "./result.ts";

const mostRoots = 3;

/** For one group: its files, times the entries that are tried. */
const mostLoads = 250_000;

type Found = Unlooped<Hazard>;

/** The imports that can run while files load: a `require` in a function does if that is called. */
function loadGraph({ graph }: Index): Digraph<SourceImport> {
  const loads = (fact: SourceImport): boolean =>
    fact.load === "runtime" || (fact.load === "lazy" && fact.form === "require");
  return {
    edgesOf: (file) => graph.importsOf(file).filter(isSourceImport).filter(loads),
    endOf: ({ target }) => target.file,
  };
}

export function loadGroups(index: Index): string[][] {
  return cyclicGroups(loadGraph(index), index.graph.files).filter((files) =>
    files.every((file) => traitsOf(file).hasLoadReplay),
  );
}

/** Follows each file's load once, then tries the order that each file of a group gives as the entry. */
export async function findHazards(
  index: Index,
  sources: Sources,
  groups: readonly string[][],
): Promise<{ hazards: Found[]; notes: string[] }> {
  const files = groups.flatMap((group) => group.toReversed());
  const { machine, stale } = await sources.settle(files, () => {
    const machine = followLoads(sources, files);
    return { machine, stale: groups.map((group) => staleBindings(machine, group)) };
  });
  const runtime = index.graph.forward(["runtime"]);
  const importsOf = memoize((file): string[] => [...runtime.edgesOf(file)].map(runtime.endOf));
  const place = memoize(({ file, at }: Site): Place => {
    const lines = index.lines(file);
    const line = lines.lineAt(at);
    return { file, line, text: lines.excerpt(line, at - lines.startOf(line)) };
  });

  let untried = 0;
  const hazards = groups.flatMap((group, position) => {
    const steps = new Map(group.map((file): [string, Step[]] => [file, machine.modules.get(file)?.run?.steps ?? []]));
    const found = new Map<string, { hazard: Omit<Found, "entries" | "roots">; entries: Set<string> }>();
    const add = (
      entry: string,
      at: Place,
      make: () => Omit<Found, "entries" | "roots" | "entry" | keyof Place>,
    ): void => {
      const key = `${at.line} ${at.file}`;
      const known = found.get(key) ?? { hazard: { ...at, ...make(), entry }, entries: new Set() };
      found.set(key, known);
      known.entries.add(entry);
    };
    const about = ({ moment, throws }: Need, user: string, stack: readonly string[]) => ({
      effect: throws ? ("throws" as const) : ("undefined" as const),
      waits_for: moment.file,
      format: sources.get(user)?.options.format ?? "esm",
      loop: () => loopOf(index, stack, moment.file),
    });
    const canFail =
      Boolean(stale[position]?.length) || [...steps.values()].some((own) => own.some(({ kind }) => kind === "read"));
    const roots = canFail ? entriesInto(index.graph, group) : [];
    const tried = canFail
      ? entriesToTry(
          group,
          steps,
          roots.map(([, first]) => first),
        )
      : [];
    if (canFail && tried.length < group.length) untried += group.length - tried.length;
    for (const entry of tried) {
      const { failures, isMet } = loadFrom({ steps, importsOf }, entry);
      for (const { read, need, stack } of failures) {
        const { name, use, conditional, calls } = read;
        add(entry, place(read), () => ({
          name,
          use,
          conditional,
          calls: calls.map(place),
          ...about(need, read.file, stack),
        }));
      }
      for (const { fact, name, need } of stale[position]?.filter(({ need }) => !isMet(need)) ?? []) {
        const { line, text } = fact.value_use ?? { line: fact.line, text: fact.statement };
        const copier = need.copiedAt?.file ?? fact.from;
        add(entry, { file: fact.from, line, text }, () => ({
          name,
          use: "copy",
          conditional: false,
          calls: [],
          ...about(need, copier, [copier]),
        }));
      }
    }
    return [...found.values()].map(({ hazard, entries }) => ({
      ...hazard,
      entries: entries.size,
      roots: roots.flatMap(([root, first]) => (entries.has(first) ? root : [])).slice(0, mostRoots),
    }));
  });

  const runs = files.flatMap((file) => machine.modules.get(file)?.run ?? []);
  const partial = runs.filter(({ partial }) => partial).map(({ file }) => file);
  const handed = new Set(runs.flatMap(({ handed }) => [...handed])).size;
  const notes = [
    partial.length > 0 &&
      `Too much runs while ${some(partial)} ${partial.length > 1 ? "load" : "loads"} to follow it all, so hazards may be missing.`,
    untried > 0 &&
      `A group is so large that ${count(untried, "file was", "files were")} not tried as the first to load, so hazards may be missing.`,
    handed > 0 &&
      `At load, ${count(handed, "call hands", "calls hand")} a function to a package or the platform. Those functions are taken to run later.`,
  ].filter((note) => note !== false);
  const urgency = ({ roots, conditional }: Found): number => Number(roots.length === 0) * 2 + Number(conditional);
  return {
    hazards: hazards.sort((a, b) => urgency(a) - urgency(b) || compareText(a.file, b.file) || a.line - b.line),
    notes,
  };
}

/** A shortest loop through the loading file and the one that it waits for, or failing that, the one that led to it. */
function loopOf(index: Index, stack: readonly string[], awaited: string): Edge[] {
  const graph = loadGraph(index);
  const file = stack.at(-1) as string;
  for (const other of [awaited, stack.at(-2) ?? file].filter((other) => other !== file)) {
    const [there, back] = [shortestWay(graph, file, other).edges, shortestWay(graph, other, file).edges];
    if (there && back) return [...there, ...back].map(toEdge);
  }
  return shortestWay(graph, file, file).edges?.map(toEdge) ?? [];
}

/** All of a group, or as many as `mostLoads` allows: first those that programs enter by, then those that are waited for. */
function entriesToTry(
  group: readonly string[],
  steps: ReadonlyMap<string, Step[]>,
  entered: readonly string[],
): string[] {
  const awaited = [...steps].flatMap(([file, own]) =>
    own.flatMap((step) =>
      step.kind === "read" ? step.needs.flatMap(({ moment }) => (moment.file === file ? [] : moment.file)) : [],
    ),
  );
  const files = [...new Set([...entered, ...awaited, ...group])].filter((file) => steps.has(file));
  return files.slice(0, Math.ceil(mostLoads / group.length)).sort();
}
