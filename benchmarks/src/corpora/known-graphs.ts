import type { CorpusName } from "./lay-out.ts";

export interface KnownGraph {
  readonly files: number;
  readonly pairs: number;
  /** The sizes of the runtime cycle groups, largest first. */
  readonly groups: readonly number[];
}

/** Counted in TypeScript 6.0.3's emit. Pairs that end in a declaration file or in JSON are left out. */
export const knownGraphs: Record<CorpusName, KnownGraph> = {
  rxjs: { files: 251, pairs: 900, groups: [] },
  typeorm: { files: 496, pairs: 1159, groups: [] },
  "vscode-editor": { files: 779, pairs: 5001, groups: [] },
  effect: { files: 904, pairs: 6774, groups: [] },
  element: { files: 1309, pairs: 6327, groups: [134, 69, 4, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2] },
  blocksuite: { files: 2459, pairs: 7232, groups: [8, 6, 2] },
  "typeorm-x10": { files: 4960, pairs: 11_590, groups: [] },
};
