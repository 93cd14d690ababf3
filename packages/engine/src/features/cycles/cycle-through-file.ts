import { type Index, isMiss, type Miss, resolveToFile, traitsOf } from "@rie/indexer";
import { type Edge, type Load, shortestWay, toEdge } from "@rie/model";
import { exhaustive } from "../imports/shortest-path.ts";

export interface FileCycle {
  readonly file_indexed: true;
  readonly file: string;
  readonly in_cycle: boolean;
  /** A shortest runtime loop, from the file back to it. */
  readonly hops: Edge[];
  /** How many files can all reach each other with this one. */
  readonly group_size: number;
  /** Whether there is no runtime loop, but one that needs erased imports. */
  readonly type_only_cycle_exists: boolean;
  /** Whether there is no runtime loop, but one that needs lazy imports. */
  readonly lazy_cycle_exists: boolean;
  readonly files_searched: number;
  readonly notes?: string[];
}

export function cycleThroughFile(index: Index, target: string): FileCycle | Miss {
  const file = resolveToFile(index, target);
  if (isMiss(file)) return file;
  const { graph } = index;
  const { edges, searched } = shortestWay(graph.forward(["runtime"]), file, file);
  const loopsWith = (load: Load): boolean =>
    !edges && shortestWay(graph.forward(["runtime", load]), file, file).edges !== undefined;
  const legal = traitsOf(file).hasLoadOrder
    ? []
    : ["A loop of files is legal in this language, and has no bearing on loading."];
  return {
    file_indexed: true,
    file,
    in_cycle: edges !== undefined,
    hops: edges?.map(toEdge) ?? [],
    group_size: (edges && graph.cycleGroups(["runtime"]).find((group) => group.includes(file))?.length) ?? 0,
    type_only_cycle_exists: loopsWith("erased"),
    lazy_cycle_exists: loopsWith("lazy"),
    files_searched: searched,
    notes: edges ? legal : [exhaustive(index, file, searched, true)],
  };
}
