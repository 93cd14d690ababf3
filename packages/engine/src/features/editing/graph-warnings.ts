import type { Verdict } from "@rie/edit";
import type { Edit } from "@rie/edit/ops";
import type { Index } from "@rie/indexer";
import type { Warning } from "@rie/model";
import type { Boundary } from "../boundaries/boundaries.ts";
import { fragility } from "./fragility.ts";
import { importChangesOf } from "./import-changes.ts";
import { newCycles } from "./new-cycles.ts";
import { newViolations } from "./new-violations.ts";
import { shotgun } from "./shotgun.ts";

export interface Concerns {
  readonly boundaries: readonly Boundary[];
  /** Absent for `check`, which sees only what came of them. */
  readonly edits?: readonly Edit[];
}

/** What a change does to the shape of the repository. */
export async function graphWarnings(
  index: Index,
  verdict: Verdict,
  { boundaries, edits }: Concerns,
): Promise<Warning[]> {
  const spread = shotgun(index, edits ?? []);
  // A boundary can fail a check, so that looks at imports in any mode.
  if (verdict.mode === "syntax" && (edits || boundaries.length === 0)) return spread;
  const { changeSet } = verdict;
  const imports = await importChangesOf(index, verdict);
  return [
    ...(await newCycles(index, changeSet, imports)),
    ...(await newViolations(boundaries, imports)),
    ...(edits ? fragility(index.graph, changeSet, imports) : []),
    ...spread,
  ];
}
