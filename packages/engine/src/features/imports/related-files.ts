import { byNameNotes, type Index } from "@rie/indexer";
import { compareText, type Digraph, everyLoad, type ImportFact, type Load, reach, type SourceImport } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import {
  type AssetEntry,
  assetsOf,
  type PackageEntry,
  packagesOf,
  type UnresolvedEntry,
  unresolvedOf,
} from "./other-imports.ts";
import type { RankedFile } from "./ranked-files.ts";

export interface RelatedFile {
  readonly file: string;
  /** The strongest way between the two files: `runtime` only when every hop of some way is. */
  readonly load: Load;
  readonly depth: number;
  /** The import that the search came by: `from` is the file that holds it. */
  readonly from: string;
  readonly line: number;
  readonly statement: string;
  /** When ranked. */
  readonly reason?: string;
}

export interface RelatedFiles {
  readonly file_indexed: true;
  /** Whichever was asked about. */
  readonly file?: string;
  readonly package?: string;
  readonly imports: RelatedFile[];
  readonly imported_by: RelatedFile[];
  /** When ranked: the files of both lists in one order. */
  readonly ranked?: RankedFile[];
  readonly packages: PackageEntry[];
  readonly assets: AssetEntry[];
  readonly unresolved: UnresolvedEntry[];
  /** Of `imports` and `imported_by` together. */
  readonly total: number;
  readonly totals: Record<"imports" | "imported_by" | "packages" | "assets" | "unresolved", number> & {
    readonly ranked?: number;
  };
  readonly notes?: string[];
}

export interface RelatedInput extends Paging {
  readonly direction: "imports" | "imported_by" | "both";
  readonly depth: number;
  readonly imported_name?: string | undefined;
}

const defaultRanked = 20;

export function relatedFiles(
  index: Index,
  file: string,
  input: RelatedInput,
  ranking?: readonly RankedFile[],
): RelatedFiles {
  const { graph } = index;
  const { direction, depth, imported_name: name } = input;
  const aliases = [...index.symbolsIn(file).values()]
    .filter((symbol) => symbol.name === name)
    .flatMap(({ exportedAs }) => exportedAs);
  const names = (fact: ImportFact): boolean =>
    name === undefined || fact.names.some((other) => other === name || aliases.includes(other));
  const search = (graphOf: (loads: readonly Load[]) => Digraph<SourceImport>): RelatedFile[] =>
    walk(file, depth, (loads) => {
      const whole = graphOf(loads);
      return {
        ...whole,
        edgesOf: (node) => (node === file ? [...whole.edgesOf(node)].filter(names) : whole.edgesOf(node)),
      };
    });
  const own = direction === "imported_by" ? [] : graph.importsOf(file).filter(names);
  const lists = {
    imports: direction === "imported_by" ? [] : search((loads) => graph.forward(loads)),
    imported_by: direction === "imports" ? [] : search((loads) => graph.backward(loads)),
    packages: packagesOf(own),
    assets: assetsOf(index, own),
    unresolved: unresolvedOf(own),
  };
  const total = lists.imports.length + lists.imported_by.length;
  const notes = byNameNotes(index.layout, file);
  if (!ranking) return { file_indexed: true, file, ...pageAll(lists, input), total, notes };
  const imports = inOrderOf(ranking, lists.imports);
  const imported_by = inOrderOf(ranking, lists.imported_by);
  const listed = new Set([...imports, ...imported_by].map((entry) => entry.file));
  const ranked = ranking.filter((entry) => listed.has(entry.file));
  const paging = { ...input, limit: input.limit ?? defaultRanked };
  return { file_indexed: true, file, ...pageAll({ ...lists, imports, imported_by, ranked }, paging), total, notes };
}

function inOrderOf(ranking: readonly RankedFile[], related: readonly RelatedFile[]): RelatedFile[] {
  const byFile = new Map(related.map((entry) => [entry.file, entry]));
  return ranking.flatMap(({ file, reason }) => {
    const entry = byFile.get(file);
    return entry ? [{ ...entry, reason }] : [];
  });
}

/** The files within `maxDepth` of a start, nearest first. */
export function walk<E extends ImportFact>(
  start: string,
  maxDepth: number,
  graphOf: (loads: readonly Load[]) => Digraph<E>,
): RelatedFile[] {
  const searches = everyLoad.map((load, strength) => ({
    load,
    visits: reach(graphOf(everyLoad.slice(0, strength + 1)), [start], { maxDepth }),
  }));
  const related: RelatedFile[] = [];
  for (const [file, { depth, edge }] of searches.at(-1)?.visits ?? []) {
    if (file === start && depth > 1) continue;
    const load = searches.find(({ visits }) => visits.has(file))?.load ?? "erased";
    related.push({ file, load, depth, from: edge.from, line: edge.line, statement: edge.statement });
  }
  return related.sort((a, b) => a.depth - b.depth || compareText(a.file, b.file));
}
