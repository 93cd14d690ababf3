import { RieError } from "@rie/model";
import type { StateTables } from "@rie/store";
import { orFailure } from "../../../session/storage/state-file.ts";
import type { EditInput, EditResult } from "../../editing/run-edit.ts";
import { followEdit, followUndo } from "../follow-edits.ts";
import type { Memory } from "../memory.ts";
import { attemptOf } from "./attempt.ts";
import { frictionWarnings, scoreFriction } from "./friction.ts";

/** The verdict stands whatever becomes of these writes, so they do not wait long. */
const briefly = { flush: false, wait: 1000 };

/** Counts an edit toward the breaker, friction and the report. Returns the notes for its answer. */
export function afterEdit(memory: Memory, input: EditInput, result: EditResult): string[] {
  const { breaker, recorder, state, root } = memory;
  const { id, status, files, healed } = result;
  const attempt = attemptOf(root, input, result);
  const tripped = breaker?.record(attempt) ?? false;
  if (!input.dry_run) recorder.add(`edit_${status}`);
  if (status === "written" && healed.length > 0) recorder.add("edit_healed");
  if (tripped) recorder.add("breaker_trip");

  const remember = (tables: StateTables): string[] => {
    if (id !== undefined) followEdit(tables, root, { id, edits: input.edits, files });
    return frictionWarnings(scoreFriction(tables, attempt, tripped));
  };
  const warnings = orFailure(() => {
    if (!input.dry_run) return state.write(remember, briefly);
    return state.exists ? state.read(remember, briefly) : [];
  });
  const failed = attempt.outcome === "blocked" || attempt.outcome === "refused";
  return [
    ...(failed && breaker?.warning ? [breaker.warning] : []),
    ...(warnings instanceof RieError ? [`Friction and notes are not kept up. ${warnings.message}`] : warnings),
  ];
}

export function afterUndo({ state }: Memory, { id }: { readonly id?: number }): string[] {
  const outcome = id === undefined ? id : orFailure(() => state.write((tables) => followUndo(tables, id), briefly));
  return outcome instanceof RieError ? [`Notes that the edit moved were not moved back. ${outcome.message}`] : [];
}
