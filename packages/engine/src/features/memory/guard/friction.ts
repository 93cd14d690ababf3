import type { FrictionRecord, StateTables } from "@rie/store";
import { quote } from "../quote.ts";
import type { Attempt } from "./attempt.ts";

const points = { blocked: 3, trip: 10 };
const warnsFrom = 15;
const keptFailures = 3;

/** Scores an edit's files. Returns their records to warn of, which for a clean edit are those from before it. */
export function scoreFriction({ friction }: StateTables, attempt: Attempt, tripped: boolean): FrictionRecord[] {
  const added = (attempt.outcome === "blocked" ? points.blocked : 0) + (tripped ? points.trip : 0);
  return attempt.files.flatMap((file) => {
    const before = friction.of(file);
    if (added > 0) {
      const failures = [...new Set([...attempt.errors.slice(0, 1), ...(before?.failures ?? [])])].slice(
        0,
        keptFailures,
      );
      const after = { file, time: Date.now(), score: (before?.score ?? 0) + added, failures };
      friction.put(after);
      return after;
    }
    if (before && attempt.outcome === "clean") {
      const score = Math.floor(before.score / 2);
      if (score > 0) friction.put({ ...before, score });
      else friction.remove(file);
    }
    return before ?? [];
  });
}

/** For the worst few of `records`, if any is bad enough. */
export function frictionWarnings(records: readonly FrictionRecord[]): string[] {
  return records
    .filter(({ score }) => score >= warnsFrom)
    .sort((a, b) => b.score - a.score)
    .slice(0, 2)
    .map(({ file, score, failures }) => {
      const errors = failures.map((failure) => quote(failure, 140)).join(", ");
      return `Edits of ${file} have failed before (friction ${score}): ${errors}.`;
    });
}

/** 100 without friction, and 50 when all files together have 100 points. */
export function healthOf(records: readonly FrictionRecord[]): number {
  return Math.floor(10_000 / records.reduce((sum, { score }) => sum + score, 100));
}
