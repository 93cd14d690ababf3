import { type Index, isMiss, languageTitles, type Miss, resolveScope, traitsOf, unseenCodeNotes } from "@rie/indexer";
import { count, type Digraph, type Edge, type Load, type SourceImport, shortestWay, toEdge } from "@rie/model";
import { type Paging, page } from "../../text/paging.ts";

export interface CycleGroup {
  readonly size: number;
  readonly files: string[];
  /** A shortest loop through the member that the group imports most. */
  readonly example: Edge[];
}

export interface CycleGroups {
  readonly groups: CycleGroup[];
  readonly total: number;
  readonly files_in_cycles: number;
  readonly files_searched: number;
  readonly notes?: string[];
}

interface Input extends Paging {
  readonly scope?: string | undefined;
  readonly include_type_only: boolean;
  readonly all_languages: boolean;
  readonly full: boolean;
}

const shownMembers = 8;

/** A group counts for a scope when any of its files lies there. */
export function cycleGroups(index: Index, input: Input): CycleGroups | Miss {
  const inScope = resolveScope(index, input.scope);
  if (isMiss(inScope)) return inScope;
  const loads: Load[] = input.include_type_only ? ["runtime", "erased"] : ["runtime"];
  const all = index.held.graph.cycleGroups(loads).filter((files) => files.some(inScope));
  const groups = all.filter((files) => input.all_languages || files.some((file) => traitsOf(file).hasLoadOrder));
  const unordered = all.flat().filter((file) => !traitsOf(file).hasLoadOrder);
  const legal = `${count(all.length - groups.length, "group")} of ${languageTitles(unordered, "or")} files left out, as loops are legal there; \`all_languages\` lists them.`;
  return {
    groups: page(groups, input).map((files) => ({
      size: files.length,
      files: files.slice(0, input.full ? undefined : shownMembers),
      example: exampleOf(index.held.graph.forward(loads), files, inScope),
    })),
    total: groups.length,
    files_in_cycles: groups.reduce((sum, files) => sum + files.length, 0),
    files_searched: index.graph.files.filter(inScope).length,
    notes: [
      ...(groups.length + unseenCodeNotes(index.layout).length > 0 ? [] : ["The search was exhaustive."]),
      ...(all.length > groups.length ? [legal] : []),
    ],
  };
}

function exampleOf(graph: Digraph<SourceImport>, files: readonly string[], inScope: (file: string) => boolean): Edge[] {
  const importers = new Map(files.map((file) => [file, 0]));
  const inner = new Map(
    files.map((file) => [file, [...graph.edgesOf(file)].filter(({ target }) => importers.has(target.file))]),
  );
  for (const { target } of [...inner.values()].flat())
    importers.set(target.file, (importers.get(target.file) ?? 0) + 1);
  const hub = files
    .filter(inScope)
    .reduce((best, file) => ((importers.get(file) ?? 0) > (importers.get(best) ?? 0) ? file : best));
  return shortestWay({ ...graph, edgesOf: (file) => inner.get(file) ?? [] }, hub, hub).edges?.map(toEdge) ?? [];
}
