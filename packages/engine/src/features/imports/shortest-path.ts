import { byNameNotes, type Index, isMiss, type Miss, resolveToFile } from "@rie/indexer";
import { count, type Edge, everyLoad, shortestWay, toEdge } from "@rie/model";

export interface ImportPath {
  readonly from: string;
  readonly to: string;
  readonly found: boolean;
  readonly hops: Edge[];
  readonly files_searched: number;
  /** After a "no" with `runtime_only`: whether erased or lazy imports would make a path. */
  readonly other_path_exists?: boolean;
  readonly notes?: string[];
}

export function shortestPath(
  index: Index,
  input: { readonly from: string; readonly to: string; readonly runtime_only: boolean },
): ImportPath | Miss {
  const from = resolveToFile(index, input.from);
  if (isMiss(from)) return from;
  const to = resolveToFile(index, input.to);
  if (isMiss(to)) return to;
  if (from === to) return { from, to, found: true, hops: [], files_searched: 1 };
  const { edges, searched } = shortestWay(index.graph.forward(input.runtime_only ? ["runtime"] : everyLoad), from, to);
  const answer = { from, to, found: edges !== undefined, hops: edges?.map(toEdge) ?? [], files_searched: searched };
  if (edges) return answer;
  const other = input.runtime_only
    ? { other_path_exists: shortestWay(index.graph.forward(everyLoad), from, to).edges !== undefined }
    : {};
  return { ...answer, ...other, notes: [exhaustive(index, from, searched, input.runtime_only)] };
}

export function exhaustive(index: Index, from: string, searched: number, runtimeOnly: boolean): string {
  const [byName] = byNameNotes(index.layout, from);
  if (byName) return byName;
  return `The search was exhaustive: it covered ${count(searched, "file")}, ${from} and all that it reaches${runtimeOnly ? " at runtime" : ""}.`;
}
