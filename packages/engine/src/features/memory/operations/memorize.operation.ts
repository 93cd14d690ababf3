import { isMiss } from "@rie/indexer";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { text } from "../../../operation/inputs.ts";
import { anchorOf } from "../anchor.ts";
import { type Note, noteHeading, noteOf } from "../notes.ts";
import { storable } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { stored } from "./inputs.ts";

const mostCharacters = 5000;

export const memorize = defineOperation({
  name: "memorize",
  command: "memorize <text>",
  description: "Keeps a note. One with a target appears whenever that code is read, marked if the code has changed.",
  effect: "state",
  input: z.strictObject({
    text: stored(`Up to ${mostCharacters} characters`),
    target: text("The file or symbol that it is about").optional(),
  }),
  examples: [
    { text: "The flaky test is a clock problem" },
    { text: "Callers rely on the order", target: "Loader.load" },
  ],
  async run(session, input) {
    const text = storable(input.text, mostCharacters, "A note");
    const nowhere = { file: null, symbol: null, fingerprint: null };
    const anchor = input.target === undefined ? nowhere : await anchorOf(session, input.target);
    if (isMiss(anchor)) return { ...anchor, notes: ["The note was not stored."] };
    return new StateChange(({ notes }): Note => noteOf(session.root, notes.add({ ...anchor, text, time: Date.now() })));
  },
  render: (note: Note) => [`Kept as note ${noteHeading(note)}.`],
});
