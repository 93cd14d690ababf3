import { count, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { text, texts } from "../../operation/inputs.ts";
import { spanText } from "../../text/numbered-lines.ts";
import { lengthOf, remindersOf } from "../memory/reminders.ts";
import type { Reading } from "./reading.ts";
import { levels, type Tier } from "./tiers.ts";

export const read = defineOperation({
  name: "read",
  command: "read <target>",
  description: "Source with line numbers. A long file comes as an outline that fits.",
  effect: "read",
  input: z.strictObject({
    target: text("A path, a symbol or path:10-40"),
    level: z.enum(levels).optional().describe("light: no comments. medium: body outlines. aggressive: signatures"),
    tier: z.int().min(1).max(6).optional().describe("1 (full) to 6 (names)"),
    focus: texts("Symbols to keep whole").optional(),
  }),
  examples: [
    { target: "src/loader.ts" },
    { target: "Loader.load" },
    { target: "src/loader.ts:10-40" },
    { target: "src/loader.ts", level: "aggressive", focus: ["load"] },
  ],
  async run(session, { target, level, tier, focus = [] }, memory) {
    const ofLevel = level && levels.indexOf(level) + 1;
    if (tier && ofLevel && tier !== ofLevel)
      throw new RieError("bad_input", `The level ${level} is tier ${ofLevel}, not ${tier}.`, "Give one of the two.");
    const { readTarget } = await import("./read-target.ts");
    const reserved = (file: string): number => lengthOf(remindersOf(memory, [{ file }]));
    return readTarget(session, { target, tier: (tier ?? ofLevel) as Tier | undefined, focus, reserved });
  },
  multiline: ["text"],
  wantsMore: ({ level, tier, focus = [] }) => level !== undefined || tier !== undefined || focus.length > 0,
  shown: ({ file, symbol, spans, tier, next, focused, kind, lines, characters }: Reading) => {
    if (kind) return [];
    if (symbol) return [{ file, symbols: [symbol.slice(file.length + 1)] }];
    if (spans[0]?.[0] !== 1 || spans[0][1] !== lines) return [{ file, symbols: focused ?? [], spans }];
    // The whole text saves nothing, and one page of several replaces no reading.
    return [{ file, insteadOf: tier > 1 && next === undefined ? characters : undefined }];
  },
  restsOn: () => ({}),
  render: ({ file, symbol, spans, kind, lines, text }: Reading, _input, style) => {
    if (kind) return [`${style.strong(file)}: ${text}`];
    const isWhole = !symbol && (lines === 0 || (spans[0]?.[0] === 1 && spans[0][1] === lines));
    const extent = isWhole ? count(lines, "line") : `lines ${spans.map(spanText).join(", ")} of ${lines}`;
    return [`${style.strong(symbol ?? file)} (${extent})`, text !== "" && text];
  },
});
