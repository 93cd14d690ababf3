import type { Warning } from "@rie/model";
import { type Boundary, boundaryJudge, type Violation } from "../boundaries/boundaries.ts";
import type { ImportChanges } from "./import-changes.ts";

/** The imports that break a boundary, where their file did not break it toward the same target before. */
export async function newViolations(
  boundaries: readonly Boundary[],
  { now, originOf, earlier }: ImportChanges,
): Promise<Warning[]> {
  const judge = boundaryJudge(boundaries);
  const found = [...now.values()].flat().flatMap(judge);
  if (found.length === 0) return [];
  const old = await earlier(found.map(({ file }) => file));
  const isOld = ({ file, to }: Violation): boolean =>
    (old.get(originOf(file) ?? "") ?? []).flatMap(judge).some((other) => other.to === originOf(to));
  return found
    .filter((violation) => !isOld(violation))
    .map(({ file, line, message }) => ({ kind: "boundary", file, line, message }));
}
