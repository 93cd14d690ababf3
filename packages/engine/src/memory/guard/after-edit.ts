import { RieError } from "@rie/model";
import type { StateTables } from "@rie/store";
import type { EditInput, EditResult } from "../../editing/run-edit.ts";
import type { Memory } from "../memory.ts";
import { orFailure } from "../state-file.ts";
import { attemptOf } from "./attempt.ts";
import { frictionWarnings, scoreFriction } from "./friction.ts";

/** Counts an edit toward the breaker, friction and the report. Returns the notes for its answer. */
export function afterEdit(memory: Memory, input: EditInput, result: EditResult): string[] {
  const { breaker, recorder, state, root } = memory;
  const attempt = attemptOf(root, input, result);
  const tripped = breaker?.record(attempt) ?? false;
  if (!input.dry_run) recorder.add(`edit_${result.status}`);
  if (result.status === "written" && result.healed.length > 0) recorder.add("edit_healed");
  if (tripped) recorder.add("breaker_trip");

  const score = (tables: StateTables): string[] => frictionWarnings(scoreFriction(tables, attempt, tripped));
  const warnings = orFailure(() => {
    if (attempt.outcome !== "neutral") return state.write(score, { flush: false, wait: 1000 });
    return state.exists ? state.read(score, { wait: 250 }) : [];
  });
  const failed = attempt.outcome === "blocked" || attempt.outcome === "refused";
  return [
    ...(failed && breaker?.warning ? [breaker.warning] : []),
    ...(warnings instanceof RieError ? [`Friction is not kept. ${warnings.message}`] : warnings),
  ];
}
