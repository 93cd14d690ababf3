// What the journal says when a change did not go through.
import { compareText, listed, type Refusal, RieError } from "@rie/model";
import type { EditRecord } from "@rie/store";
import type { Obstacle } from "./batch.ts";
import { causeOf } from "./system-cause.ts";

export const triesAgain = "Once that is put right, the next call puts the files back as they were before the edit.";

/** `later` are the edits that have changed the same files since. */
export function notUndone(edit: EditRecord, later: readonly EditRecord[], obstacles: readonly Obstacle[]): Refusal {
  const head = `Edit ${edit.id} (${edit.summary}) was not undone.`;
  const unreadable = obstacles.filter(({ cause }) => cause);
  if (unreadable.length > 0) return { refused: `${head} ${explain(unreadable)}` };
  const remedy =
    later.length > 0 ? `Undo edit ${later.map(({ id }) => id).join(", then ")} first.` : "Take those back first.";
  return { refused: `${head} That would overwrite later changes to ${names(obstacles)}. ${remedy}` };
}

export function explain(obstacles: readonly Obstacle[]): string {
  const changed = obstacles.filter(({ cause }) => !cause);
  const failed = obstacles.find(({ cause }) => cause);
  return [
    ...(changed.length > 0
      ? [`Someone else changed ${names(changed)} in the meantime, so look again and repeat the call.`]
      : []),
    ...(failed
      ? [`${names(obstacles.filter(({ cause }) => cause === failed.cause))} cannot be written: ${failed.cause}.`]
      : []),
  ].join(" ");
}

export function leftAlone(obstacles: readonly Obstacle[]): string {
  return obstacles.length > 0 ? ` Left alone, since someone else has written there: ${names(obstacles)}.` : "";
}

export function journalFailure(error: unknown): string {
  return error instanceof RieError
    ? `${error.message} ${error.hint}`
    : `The journal cannot be kept: ${causeOf(error)}.`;
}

function names(obstacles: readonly Obstacle[]): string {
  return listed(obstacles.map(({ file }) => file).sort(compareText), 20);
}
