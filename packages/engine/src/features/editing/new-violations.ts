import type { ChangeSet, Warning } from "@rie/model";
import { type Boundary, boundaryJudge, type Violation } from "../boundaries/boundaries.ts";
import type { ImportChanges } from "./import-changes.ts";

/** The imports that break a boundary, where their file did not break it toward the same target before. */
export async function newViolations(
  boundaries: readonly Boundary[],
  { changes }: ChangeSet,
  { now, originOf, earlier }: ImportChanges,
): Promise<Warning[]> {
  const judge = boundaryJudge(boundaries);
  const found = [...now.values()].flat().flatMap(judge);
  if (found.length === 0) return [];
  const old = await earlier(found.map(({ file }) => file));
  const isOld = ({ file, to, statement }: Violation): boolean => {
    const facts = old.get(originOf(file) ?? "");
    // The compiler tells nothing about the past of a file in another language, but its text does.
    if (!facts)
      return changes.some(({ before, after }) => before?.file === file && after && before.text.includes(statement));
    return facts.flatMap(judge).some((other) => other.to === originOf(to));
  };
  return found
    .filter((violation) => !isOld(violation))
    .map(({ file, line, message }) => ({ kind: "boundary", file, line, message }));
}
