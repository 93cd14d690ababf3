import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, paging, text } from "../../operation/inputs.ts";
import type { TextMatches } from "./text-matches.ts";

export const findText = defineOperation({
  name: "find_text",
  command: "text <text>",
  description: "Every line that holds a literal text, in code, configs and documents.",
  effect: "read",
  input: z.strictObject({
    text: text("Nothing in it is syntax"),
    scope: text("Only this folder, file or pattern, such as *.md. It may be an ignored one").optional(),
    ignore_case: flag("Match either letter case"),
    ...paging,
  }),
  examples: [{ text: "Object.create(null)", scope: "src" }],
  run: async (session, input) => (await import("./text-matches.ts")).textMatches(session, input),
  render({ matches, total, files, files_searched }: TextMatches, _input, style) {
    if (total === 0)
      return [
        `None of ${count(files_searched, "file")} holds it. Secret and binary files are not searched, and ignored, installed or built ones only where the scope names them.`,
      ];
    const items = matches.map(
      ({ file, line, text }, at) =>
        `${matches[at - 1]?.file === file ? "" : `${style.strong(file)}\n`}  ${line}: ${text}`,
    );
    return [`${count(total, "line")} in ${count(files, "file")}:`, { items, total }];
  },
});
