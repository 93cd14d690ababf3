import type { Links } from "./search.ts";

export type Load = "runtime" | "erased" | "lazy";

/** All the imports of one file in another, taken together. */
export interface Link {
  /** The strongest: runtime, then erased, then lazy. */
  readonly load: Load;
  readonly reexport: boolean;
  /** Written with a path alias or a package's name. */
  readonly aliased: boolean;
  /** Written with the `type` keyword throughout, so that a reader can tell that it is erased. */
  readonly markedType: boolean;
}

/** By importer, then by imported file. Both are sorted, and relative to the root. */
export type ImportGraph = ReadonlyMap<string, ReadonlyMap<string, Link>>;

export const everyLoad: readonly Load[] = ["runtime", "erased", "lazy"];

export function pairsOf(graph: ImportGraph, loads: readonly Load[]): [string, string][] {
  return [...graph].flatMap(([from, links]) =>
    [...links].filter(([, { load }]) => loads.includes(load)).map(([to]): [string, string] => [from, to]),
  );
}

export function forward(graph: ImportGraph, loads: readonly Load[]): Links {
  return linksOf(pairsOf(graph, loads));
}

export function backward(graph: ImportGraph, loads: readonly Load[]): Links {
  return linksOf(pairsOf(graph, loads).map(([from, to]) => [to, from]));
}

function linksOf(pairs: readonly [string, string][]): Links {
  const targets = new Map<string, string[]>();
  for (const [from, to] of pairs) {
    if (!targets.has(from)) targets.set(from, []);
    targets.get(from)?.push(to);
  }
  return (file) => targets.get(file) ?? [];
}
