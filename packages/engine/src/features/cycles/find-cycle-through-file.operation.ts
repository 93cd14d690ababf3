import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { file } from "../../operation/inputs.ts";
import { hopLine } from "../../text/lines.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { cycleThroughFile, type FileCycle } from "./cycle-through-file.ts";

export const findCycleThroughFile = defineOperation({
  name: "find_cycle_through_file",
  command: "cycle <file>",
  description: "Shortest runtime import loop through a file, with each import line.",
  effect: "read",
  input: z.strictObject({ file }),
  examples: [{ file: "src/store.ts" }],
  run: async (session, input) => cycleThroughFile(await session.index("imports"), input.file),
  restsOn: ({ hops }: FileCycle) => (hops.length > 0 ? {} : { wholeGraph: true }),
  render: renderCycle,
});

function renderCycle(result: FileCycle, _input: unknown, style: Style): Page {
  const { file, hops } = result;
  if (result.in_cycle) {
    const heading = `Shortest runtime loop through ${file}, ${count(hops.length, "hop")}, in a group of ${count(result.group_size, "file")}:`;
    return [heading, { items: hops.map((hop) => hopLine(hop, style)) }, `  back to ${style.strong(file)}`];
  }
  return [
    `${style.strong(file)} is in no runtime cycle.`,
    result.type_only_cycle_exists &&
      "A loop exists through imports that the compiler erases; it cannot affect loading.",
    result.lazy_cycle_exists && "A loop exists through lazy imports.",
  ];
}
