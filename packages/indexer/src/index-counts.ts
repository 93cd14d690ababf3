import type { Index } from "./index-view.ts";

export interface IndexCounts {
  readonly files: number;
  readonly symbols: number;
  readonly edges: number;
  readonly references: number;
  readonly unresolved: number;
  readonly skipped: number;
  /** The files that this call had to index. */
  readonly redone: number;
}

export function indexCounts({ graph, records, store }: Index, redone: number): IndexCounts {
  const imports = graph.allImports();
  return {
    files: graph.files.length,
    symbols: store.symbols.count(),
    edges: imports.filter(({ target }) => target.kind === "source").length,
    references: store.uses.count(),
    unresolved: imports.filter(({ target }) => target.kind === "unresolved").length,
    skipped: [...records.values()].filter(({ skipped, program }) => skipped && program !== "").length,
    redone,
  };
}
