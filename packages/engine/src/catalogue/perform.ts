import { isMiss } from "@rie/indexer";
import { RieError } from "@rie/model";
import type { Memory } from "../features/memory/memory.ts";
import { lengthOf, type Reminders, remindersOf } from "../features/memory/reminders.ts";
import { StateChange } from "../features/memory/state-change.ts";
import type { Standing } from "../features/memory/told-notes.ts";
import type { Session } from "../session/session.ts";
import { longestText } from "../text/page.ts";
import { renderResult } from "./render.ts";
import type { Request } from "./request.ts";
import { watch } from "./standing-notes.ts";

export interface Answer<Result = { readonly notes: string[] }> {
  readonly result: Result;
  readonly text: string;
}

/** What an operation has returned, with the notes of its session. */
export interface Outcome {
  readonly outcome: object;
  readonly notes: readonly string[];
  readonly standing: Standing;
}

/** The part of a call that needs the repository. It may be run more than once, and in another process. */
export async function execute(request: Request, session: Session, memory: Memory): Promise<Outcome> {
  const watched = watch(session);
  const outcome = await request.operation.run(watched.session, request.input, memory);
  if (outcome instanceof StateChange) session.signal.throwIfAborted();
  return { outcome, notes: [...session.notes], standing: watched.standing(request, outcome) };
}

/** A result as its caller will receive it. */
export type Present = (result: Answer["result"]) => string;

/** One call, with all that happens once around its operation: guard rails, the change of state, reminders and counts. */
export async function perform(
  request: Request,
  memory: Memory,
  run: () => Promise<Outcome>,
  present: Present,
): Promise<Answer> {
  const { operation, input } = request;
  try {
    admit(request, memory);
    const { outcome, notes: ofSession, standing } = await run();
    const applied: object = outcome instanceof StateChange ? memory.state.write(outcome.apply) : outcome;
    const { notes = [], ...fields } = applied as { notes?: string[] };
    const shown = isMiss(applied) ? [] : (operation.shown?.(applied) ?? []);
    const guarded = isMiss(applied) ? [] : (operation.after?.(memory, input, applied) ?? []);
    const reminders = remindersOf(memory, shown);
    const all = [...new Set([...notes, ...guarded, ...memory.state.takeNews(), ...ofSession])];
    const bare = { ...fields, notes: memory.told?.shorten(all, standing) ?? all };
    const result = { ...bare, notes: [...fitted(reminders, request, bare), ...bare.notes] };
    const text = present(result);
    memory.told?.record(standing, text);
    // A file that the output limit cut from the text has replaced no reading.
    const served = shown.filter(({ file }) => text.includes(file));
    memory.recorder.call(operation.name, text.length, served);
    if (isMiss(applied)) memory.recorder.add("miss");
    return { result, text };
  } catch (error) {
    memory.recorder.call(operation.name, error instanceof Error ? error.message.length : 0);
    memory.recorder.add("error");
    const news = error instanceof RieError ? memory.state.takeNews() : [];
    if (!(error instanceof RieError) || news.length === 0) throw error;
    throw new RieError(error.code, [...news, error.message].join(" "), error.hint, { cause: error });
  }
}

/** An answer that fills the output limit gives up nothing for its reminders. */
function fitted(reminders: Reminders, { operation, input }: Request, bare: Answer["result"]): readonly string[] {
  if (reminders.lines.length === 0) return [];
  const { length } = renderResult(operation.name, input, bare);
  return length >= longestText || length + lengthOf(reminders) < longestText ? reminders.lines : reminders.pointers;
}

function admit({ operation, input }: Request, { breaker }: Memory): void {
  if (operation.effect === "write" && input.dry_run !== true && breaker?.stopped)
    throw new RieError("limit_exceeded", "Refused, and nothing is written.", breaker.warning ?? "");
}
