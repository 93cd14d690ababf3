import path from "node:path";
import { directoryOf, type ImportFact, type ImportGraph } from "@rie/model";
import { candidatesFor } from "../indexing/outside-paths.ts";
import type { ProjectLayout } from "../projects/layout.ts";

/** Where a part's facts came from. With it, a key can be computed again without reading a single import. */
export interface Inputs {
  /** The project itself, and those that it imports or references, transitively. Each counts whole. */
  readonly projects: readonly string[];
  /** The other sources that count: unlisted files, and those with globals together with what their types import. */
  readonly files: readonly string[];
  /** A source at one of these paths, with any ending or as its index file, could capture or mend an import. */
  readonly places: readonly string[];
  /** So could one with such a word in its path, since aliases and `exports` can put a specifier's words anywhere. */
  readonly words: readonly string[];
  /** Paths beyond the scan that an import reads, or would read if they existed. */
  readonly outside: readonly string[];
}

export interface Closure {
  /** What the project's files import, transitively, themselves included. */
  readonly imported: ReadonlySet<string>;
  /** Those, and the files that the program's globals come from. */
  readonly all: ReadonlySet<string>;
}

/** The files that a project lists and owns. An unlisted file's project depends on the whole graph, so no part has it. */
export function filesOf({ owners }: ProjectLayout, project: string): string[] {
  return [...owners].flatMap(([file, owner]) => (owner.listed && owner.project === project ? [file] : []));
}

/** As far as `graph` knows the imports. */
export function closureOf(own: readonly string[], global: readonly string[], graph: ImportGraph): Closure {
  const follow = (files: Set<string>, counts: (fact: ImportFact) => boolean): Set<string> => {
    for (const file of files) {
      for (const { target } of graph.importsOf(file).filter(counts)) {
        if (target.kind === "source") files.add(target.file).add(target.types ?? target.file);
      }
    }
    return files;
  };
  const imported = follow(new Set(own), () => true);
  const behindGlobals = follow(new Set(global), ({ exposure }) => exposure !== "bodies");
  return { imported, all: new Set([...imported, ...behindGlobals]) };
}

export function inputsOf(
  layout: ProjectLayout,
  project: string,
  { imported, all }: Closure,
  graph: ImportGraph,
): Inputs {
  const listedBy = (file: string): string | undefined => {
    const owner = layout.owners.get(file);
    return owner?.listed ? owner.project : undefined;
  };
  const projects = new Set([project, ...[...imported].flatMap((file) => listedBy(file) ?? [])]);
  for (const id of projects) for (const other of layout.projects.get(id)?.references ?? []) projects.add(other);

  const facts = [...all].flatMap((file) => graph.importsOf(file));
  const joinsFolders = [...layout.projects.values()].some(({ options }) => options.rootDirs);
  const sorted = (items: Iterable<string>): string[] => [...new Set(items)].sort();
  return {
    projects: sorted(projects),
    files: sorted([...all].filter((file) => !projects.has(listedBy(file) ?? ""))),
    places: sorted(facts.flatMap(pathsMeant).map(placeOf)),
    words: sorted(facts.filter(({ specifier }) => joinsFolders || !specifier.startsWith(".")).flatMap(wordsOf)),
    outside: sorted(facts.flatMap(pathsBeyondScan)),
  };
}

function pathsMeant({ from, specifier, target }: ImportFact): string[] {
  return [
    ...(specifier.startsWith(".") ? [path.posix.join(directoryOf(from), specifier)] : []),
    ...(target.kind === "source" ? [target.file] : []),
    ...(target.kind === "unresolved" ? target.paths : []),
  ];
}

function wordsOf({ specifier, target }: ImportFact): string[] {
  const words = specifier.split("/").map(stemOf);
  return target.kind === "source" ? words.slice(-1) : words;
}

function pathsBeyondScan({ target }: ImportFact): string[] {
  if (target.kind === "unindexed") return [target.file];
  if (target.kind === "asset") return target.paths.filter((file) => file.endsWith(".json"));
  return target.kind === "unresolved" ? target.paths.flatMap((file) => [...candidatesFor(file), `${file}.json`]) : [];
}

/** The sources whose presence bears on how the imports behind a part resolve. */
export function rivalsOf({ owners }: ProjectLayout, inputs: Inputs): string[] {
  const places = new Set(inputs.places);
  const words = new Set(inputs.words);
  return [...owners.keys()].filter(
    (file) => places.has(placeOf(file)) || file.split("/").some((segment) => words.has(stemOf(segment))),
  );
}

/** What `a/b`, `a/b.js`, `a/b.ios.ts` and `a/b/index.ts` have in common. */
function placeOf(file: string): string {
  const segments = file.split("/").map(stemOf);
  while (["index", "", "."].includes(segments.at(-1) ?? "none")) segments.pop();
  return segments.join("/");
}

function stemOf(name: string): string {
  return name.replace(/(?<=[^.])\..*/, "").toLowerCase();
}
