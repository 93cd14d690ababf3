import { readRepository } from "../facts/read-repository.ts";
import type { UnresolvedImport } from "../facts/written-imports.ts";
import { shortestLoops } from "../graph/shortest-loops.ts";
import type { OracleOptions } from "../projects/survey.ts";

export interface Screening {
  compiler: string;
  files: number;
  runtime_pairs: number;
  /** Largest first. */
  groups: ScreenedGroup[];
  /** They hide edges, so the repository may be more tangled than it looks. */
  unresolved: UnresolvedImport[];
  notes: string[];
}

export interface ScreenedGroup {
  size: number;
  /** How many of its files have a shortest loop of each length, counted in files. Shortest first. */
  shortest_loops: { length: number; files: number }[];
  /** The file whose shortest loop is longest. */
  hardest: string;
}

/** How hard a repository's cycles are to trace. A large group can be easy, if all its files loop back through one barrel. */
export function screen(target: string, options: OracleOptions = {}): Screening {
  const { emitted, graph, unresolved } = readRepository(target, options);
  const { compiler, files, pairs, notes } = emitted;
  const groups = shortestLoops(graph).map(describeGroup);
  return { compiler, files: files.length, runtime_pairs: pairs.length, groups, unresolved, notes };
}

function describeGroup(loops: ReadonlyMap<string, readonly string[]>): ScreenedGroup {
  const longestFirst = [...loops].sort(([, a], [, b]) => b.length - a.length);
  const counts = new Map<number, number>();
  for (const [, { length }] of longestFirst) counts.set(length - 1, (counts.get(length - 1) ?? 0) + 1);
  return {
    size: loops.size,
    shortest_loops: [...counts].reverse().map(([length, files]) => ({ length, files })),
    hardest: longestFirst[0]?.[0] ?? "",
  };
}
