import { type Index, isMiss, type Miss, resolveScope } from "@rie/indexer";
import { type Edge, isSourceImport, toEdge } from "@rie/model";
import { type Paging, pageAll } from "../../text/paging.ts";
import {
  type AssetEntry,
  assetsOf,
  type PackageEntry,
  packagesOf,
  type UnresolvedEntry,
  unresolvedOf,
} from "./other-imports.ts";
import { type Collapse, type OutlineGraph, outlineGraph } from "./outline-graph.ts";

export interface WholeGraph {
  readonly files: string[];
  /** The imports that the files in scope make, wherever they lead. */
  readonly edges: Edge[];
  readonly unresolved: UnresolvedEntry[];
  readonly packages: PackageEntry[];
  readonly assets: AssetEntry[];
  /** For a graph that is collapsed or drawn. It is never paged. */
  readonly outline?: OutlineGraph;
  /** Of `edges`. */
  readonly total: number;
  readonly totals: Record<
    "files" | "edges" | "unresolved" | "packages" | "assets" | "runtime" | "lazy" | "erased",
    number
  >;
}

interface Input extends Paging, Collapse {
  readonly scope?: string | undefined;
  readonly runtime_only?: boolean;
}

export function wholeGraph(index: Index, input: Input, isDrawn = false): WholeGraph | Miss {
  const inScope = resolveScope(index, input.scope);
  if (isMiss(inScope)) return inScope;
  const files = index.graph.files.filter(inScope);
  const imports = files
    .flatMap((file) => index.graph.importsOf(file))
    .filter(({ load }) => !input.runtime_only || load === "runtime");
  const edges = imports.filter(isSourceImport);
  const loads = { runtime: 0, lazy: 0, erased: 0 };
  for (const { load } of edges) loads[load]++;
  const paged = pageAll(
    {
      files,
      edges,
      unresolved: unresolvedOf(imports),
      packages: packagesOf(imports),
      assets: assetsOf(index, imports),
    },
    input,
  );
  const totals = { ...paged.totals, ...loads };
  const graph = { ...paged, edges: paged.edges.map(toEdge), total: edges.length, totals };
  return isDrawn || input.collapse ? { ...graph, outline: outlineGraph(index, files, edges, input) } : graph;
}
