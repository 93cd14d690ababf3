import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import type { Filtered } from "./filter.ts";

export const filterOutput = defineOperation({
  name: "filter_output",
  command: "filter",
  description:
    "Shortens the output of a build, a linter or tests, and keeps every distinct error, failure and summary.",
  effect: "read",
  input: z.strictObject({
    output: z.string().describe("What the command printed"),
    max_lines: z.int().min(0).optional().describe("Instead of 8,000 characters. 0 drops only noise"),
  }),
  examples: [{ output: "a.ts(1,7): error TS2322", max_lines: 50 }],
  run: (_session, { output, max_lines }) => filterText([output], max_lines),
  multiline: ["text"],
  // It keeps to its own limits, which give way to errors.
  wantsMore: () => true,
  render({ text, lines, dropped }: Filtered, _input, style) {
    const { progress, passing, repeats, frames, blank, other } = dropped;
    const parts = [
      [passing, "of passing tests"],
      [progress, "of progress"],
      [frames, "of dependencies' stack frames"],
      [repeats, "repeated"],
      [blank, "blank"],
      [other, `that did not fit (${style.option("max_lines", 0)} keeps those)`],
    ] as const;
    const total = parts.reduce((sum, [number]) => sum + number, 0);
    const listed = parts.flatMap(([number, what]) => (number > 0 ? `${number} ${what}` : [])).join(", ");
    return [
      lines === 0 ? "There was no output." : text !== "" && text,
      total > 0 && style.faint(`… Dropped ${total} of ${count(lines, "line")}: ${listed}.`),
    ];
  },
});

/** `filter_output` without a repository, for output that comes in pieces. */
export async function filterText(
  output: Iterable<string> | AsyncIterable<string>,
  maxLines?: number,
): Promise<Filtered> {
  return (await import("./filter.ts")).filter(output, maxLines);
}
