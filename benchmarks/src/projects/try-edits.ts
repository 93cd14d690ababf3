import { isMiss } from "@rie/engine";
import { withRepository } from "../tools/with-repository.ts";
import { complaintIn, describeError, errorsIn } from "./judge-output.ts";
import { type SeededEdit, seededEdits } from "./seeding.ts";
import { type Failure, languageOf, type Sample } from "./trial.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** A blocked edit is written with `allow_errors`, and was blocked needlessly when the judge then passes. */
export type Outcome = "passing" | "broken" | "blocked" | "needless" | "refused";

export interface EditCounts {
  readonly outcomes: Outcome[];
  readonly failures: Failure[];
}

/** Asks RIE for seeded edits, and runs the judge on what it writes. */
export async function tryEdits(copy: WorkingCopy, sample: Sample): Promise<EditCounts> {
  const application = copy.application.name;
  const counts: EditCounts = { outcomes: [], failures: [] };
  for (const seeded of seededEdits(copy.sources, sample)) {
    const { kind, target } = seeded;
    const { outcome, cause, detail } = await tryEdit(copy, seeded);
    console.error(`projects: ${application}, ${kind} of ${target}: ${outcome}${detail ? `, ${detail}` : ""}`);
    counts.outcomes.push(outcome);
    if (cause) counts.failures.push({ cause, application, example: `${kind} of ${target}: ${detail}` });
    if (outcome !== "refused") copy.reset();
  }
  return counts;
}

async function tryEdit(
  copy: WorkingCopy,
  { edit, file, target }: SeededEdit,
): Promise<{ outcome: Outcome; cause?: string; detail?: string }> {
  const result = await withRepository(copy.root, async (repository) => {
    const first = await repository.call("edit", { edits: [edit] });
    if (!isMiss(first) && first.status === "blocked")
      await repository.call("edit", { edits: [edit], allow_errors: true });
    return first;
  });
  if (isMiss(result) || result.status === "refused") {
    const detail = (!isMiss(result) && result.reason) || "not found";
    return { outcome: "refused", cause: `An edit in ${languageOf(file)} is refused`, detail };
  }
  if (!copy.isChanged()) throw new Error(`RIE wrote nothing for ${edit.op} of ${target}.`);

  const failed = copy.judge();
  if (result.status === "blocked") {
    if (failed) return { outcome: "blocked" };
    const detail = result.errors.slice(0, 1).map(describeError).join();
    return { outcome: "needless", cause: "An edit is blocked, though the judge passes with it", detail };
  }
  if (!failed) return { outcome: "passing" };
  const [error] = errorsIn(failed.output);
  const harm = error ? `leaves an error in ${languageOf(error.file)}` : `fails the ${failed.step}`;
  return {
    outcome: "broken",
    cause: `A written edit ${harm}`,
    detail: complaintIn(failed.output.replaceAll(`${copy.root}/`, "")),
  };
}
