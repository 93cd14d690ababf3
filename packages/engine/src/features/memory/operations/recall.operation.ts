import { isMiss, type Miss } from "@rie/indexer";
import { count, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { paging, text } from "../../../operation/inputs.ts";
import type { Session } from "../../../session/session.ts";
import { page } from "../../../text/paging.ts";
import { anchorOf } from "../anchor.ts";
import { bearsOn, type Note, noteHeading, noteOf } from "../notes.ts";
import { quoteLines } from "../quote.ts";
import type { Shown } from "../shown.ts";
import { id } from "./inputs.ts";

export interface Recalled {
  /** Latest first. */
  readonly memories: Note[];
  readonly total: number;
  readonly notes_searched: number;
}

export const recall = defineOperation({
  name: "recall",
  command: "recall [id]",
  description: "The notes that memorize has kept, whole and latest first.",
  effect: "read",
  input: z.strictObject({
    id: id("Only this note").optional(),
    target: text("Only those on this file or symbol").optional(),
    query: text("Only those that hold all these words").optional(),
    ...paging,
  }),
  examples: [{}, { id: 3 }, { target: "src/loader.ts" }, { query: "flaky test" }],
  async run(session, input, { state }): Promise<Recalled | Miss> {
    const all = state.read(({ notes }) => notes.all());
    if (input.id !== undefined && !all.some((note) => note.id === input.id))
      throw new RieError("bad_input", `There is no note ${input.id}.`, "Without an id, recall lists them all.");
    // A deleted file can be named only as its notes name it.
    const isTied = all.some(({ file }) => file === input.target);
    const code = input.target && (isTied ? { file: input.target } : await codeOf(session, input.target));
    if (isMiss(code)) return code;
    const words = (input.query ?? "").toLowerCase().split(/\s+/);
    const found = all
      .filter((note) => (input.id ?? note.id) === note.id && (!code || bearsOn(session.root, note, code)))
      .filter((note) => words.every((word) => note.text.toLowerCase().includes(word)));
    const memories = page(found, input).map((note) => noteOf(session.root, note));
    return { memories, total: found.length, notes_searched: all.length };
  },
  multiline: ["text"],
  wantsMore: (input) => input.id !== undefined,
  render({ memories, total, notes_searched }: Recalled) {
    if (notes_searched === 0) return ["No note is kept."];
    if (total === 0) return [`None of ${count(notes_searched, "note")} matches.`];
    const item = (note: Note): string =>
      [`Note ${noteHeading(note)}, ${note.time.slice(0, 10)}:`, ...quoteLines(note.text)].join("\n");
    return [{ items: memories.map(item), total }];
  },
});

async function codeOf(session: Session, target: string): Promise<Shown | Miss> {
  const anchor = await anchorOf(session, target);
  return isMiss(anchor) ? anchor : { file: anchor.file, symbols: anchor.symbol === null ? undefined : [anchor.symbol] };
}
