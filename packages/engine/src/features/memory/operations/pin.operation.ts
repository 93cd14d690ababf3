import { RieError } from "@rie/model";
import type { Pin } from "@rie/store";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { pinLimits } from "../pins.ts";
import { quote, storable } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { stored } from "./inputs.ts";

export interface Pinned extends Pin {
  /** Of all pins. */
  readonly total: number;
}

export const pin = defineOperation({
  name: "pin",
  command: "pin <text>",
  description: `Keeps a rule, which every map and heartbeat then shows. There can be ${pinLimits.count}.`,
  effect: "state",
  input: z.strictObject({ text: stored(`Up to ${pinLimits.characters} characters`) }),
  examples: [{ text: "Never edit the generated client" }],
  async run(_session, input) {
    const text = storable(input.text, pinLimits.characters, "A pin");
    return new StateChange(({ pins }): Pinned => {
      const all = pins.all();
      const same = all.find((other) => other.text === text);
      if (same) return { ...same, total: all.length };
      if (all.length < pinLimits.count) return { ...pins.add(text, Date.now()), total: all.length + 1 };
      const cause = `There can be at most ${pinLimits.count} pins, and all are taken.`;
      throw new RieError("limit_exceeded", cause, "Nothing was stored. Free one with unpin; status lists them.");
    });
  },
  multiline: ["text"],
  render: ({ id, text, total }: Pinned) => [`Pinned as ${id} (${total} of ${pinLimits.count}): ${quote(text)}`],
});
