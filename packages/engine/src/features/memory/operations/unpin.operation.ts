import { RieError } from "@rie/model";
import type { Pin } from "@rie/store";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { quote } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { id } from "./inputs.ts";

export const unpin = defineOperation({
  name: "unpin",
  command: "unpin <id>",
  description: "Removes a pinned rule.",
  effect: "state",
  input: z.strictObject({ id: id("The pin's number, as status shows it") }),
  examples: [{ id: 2 }],
  run: async (_session, input) =>
    new StateChange(({ pins }): Pin => {
      const all = pins.all();
      const found = all.find((pin) => pin.id === input.id);
      const hint = all.length > 0 ? `The pins are ${all.map((pin) => pin.id).join(", ")}.` : "Nothing is pinned.";
      if (!found) throw new RieError("bad_input", `There is no pin ${input.id}.`, hint);
      pins.remove(found.id);
      return found;
    }),
  multiline: ["text"],
  render: (pin: Pin) => [`Unpinned ${pin.id}: ${quote(pin.text)}`],
});
