import { count, RieError, some } from "@rie/model";
import type { StateTables } from "@rie/store";
import { orFailure } from "../../session/storage/state-file.ts";
import { printable } from "../../text/printable.ts";
import { frictionWarnings } from "./guard/friction.ts";
import type { Memory } from "./memory.ts";
import { bearsOn, noteLine, noteOf } from "./notes.ts";
import type { Shown } from "./shown.ts";

/** What is remembered about some code. */
export interface Reminders {
  readonly lines: readonly string[];
  /** Where to find the same, for an answer that has no room. */
  readonly pointers: readonly string[];
}

const none: Reminders = { lines: [], pointers: [] };
const mostNotes = 5;
/** For the text of all notes together. */
const room = 1000;

/** It never fails the answer that it goes with. */
export function remindersOf({ state, root }: Memory, shown: readonly Shown[]): Reminders {
  if (!state.exists) return none;
  // Also with nothing shown, since this is where a query finds that the file is damaged, and can tell of it.
  const wait = shown.length > 0 ? 250 : 0;
  const found = orFailure(() => state.read((tables) => lookUp(root, tables, shown), { wait }));
  if (!(found instanceof RieError)) return found;
  if (shown.length === 0) return none;
  const lost = "Notes on this code cannot be shown.";
  return { lines: [`${lost} ${found.message} ${found.hint}`], pointers: [`${lost} status tells why.`] };
}

/** The characters that reminders take in an answer's text. */
export function lengthOf({ lines }: Reminders): number {
  return lines.reduce((sum, line) => sum + `\nNote: ${printable(line)}`.length, 0);
}

function lookUp(root: string, tables: StateTables, shown: readonly Shown[]): Reminders {
  const files = [...new Set(shown.map(({ file }) => file))];
  const notes = files
    .flatMap((file) => tables.notes.on(file))
    .filter((note) => shown.some((code) => bearsOn(root, note, code)))
    .sort((a, b) => b.id - a.id);
  const latest = notes.slice(0, mostNotes);
  const left = notes.length - latest.length;
  const friction = frictionWarnings(files.flatMap((file) => tables.friction.of(file) ?? []));
  const ids = notes.map(({ id }) => String(id));
  return {
    lines: [
      ...latest.map((note) => `Memory ${noteLine(noteOf(root, note), room / latest.length)}`),
      ...(left > 0 ? [`This code has ${count(left, "older note")}: recall with its file as target lists them.`] : []),
      ...friction,
    ],
    pointers: [
      ...(ids.length > 0 ? [`This code has notes: recall ${some(ids, mostNotes)}.`] : []),
      ...(friction.length > 0 ? ["Edits here have failed before: see report."] : []),
    ],
  };
}
