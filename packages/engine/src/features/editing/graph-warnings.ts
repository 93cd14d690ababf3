import type { Edit, Host, Transition, Verdict, Warning } from "@rie/edit";
import type { Index } from "@rie/indexer";
import type { Boundary } from "../boundaries/boundaries.ts";
import { fragility } from "./fragility.ts";
import { newCycles } from "./new-cycles.ts";
import { newViolations } from "./new-violations.ts";
import { relinkingOf } from "./relinking.ts";
import { shotgun } from "./shotgun.ts";

export interface Concerns {
  readonly boundaries: readonly Boundary[];
  /** Absent for `check`, which sees only what came of them. */
  readonly edits?: readonly Edit[];
}

/** What a change does to the shape of the repository. */
export async function graphWarnings(
  host: Host,
  index: Index,
  transition: Transition,
  verdict: Verdict,
  { boundaries, edits }: Concerns,
): Promise<Warning[]> {
  const spread = shotgun(index, edits ?? []);
  // A boundary can fail a check, so that looks at imports in any mode.
  if (verdict.mode === "syntax" && (edits || boundaries.length === 0)) return spread;
  const relinking = await relinkingOf(host, index, transition, verdict);
  return [
    ...(await newCycles(host, index, transition, relinking)),
    ...(await newViolations(boundaries, transition, relinking)),
    ...(edits ? fragility(index.graph, transition, relinking) : []),
    ...spread,
  ];
}
