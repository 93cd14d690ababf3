import { RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { type Note, noteHeading, noteOf } from "../notes.ts";
import { quote } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { id } from "./inputs.ts";

export const forget = defineOperation({
  name: "forget",
  command: "forget <id>",
  description: "Removes a note.",
  effect: "state",
  input: z.strictObject({ id: id("The note's number") }),
  examples: [{ id: 3 }],
  run: async ({ root }, input) =>
    new StateChange(({ notes }): Note => {
      const removed = notes.remove(input.id);
      if (!removed) throw new RieError("bad_input", `There is no note ${input.id}.`, "recall lists them all.");
      return noteOf(root, removed);
    }),
  multiline: ["text"],
  render: (note: Note) => [`Forgot note ${noteHeading(note)}: ${quote(note.text, 200)}`],
});
