import { anyOf, isRefusal, lineEndAt, withLineEnds } from "@rie/model";
import * as z from "zod";
import { defineEdit, name } from "./define-edit.ts";

export const replaceText = defineEdit({
  op: "replace_text",
  input: { file: name, old: name.describe("the text to replace"), new: z.string().describe("what replaces it") },
  example: "rie edit replace_text src/db.ts --old 'retries: 3' --new 'retries: 5'",
  async plan({ file: path, old, new: replacement }, { copy }) {
    const file = copy.existing(path);
    if (isRefusal(file)) return file;
    const text = copy.text(file) ?? "";
    const pattern = anyOf([old]).replace(/\r?\n/g, "(?:\\r\\n|\\r(?!\\n)|(?<!\\r)\\n)");
    // A look-ahead also finds matches that overlap.
    const matches = [...text.matchAll(new RegExp(`(?=(${pattern}))`, "g"))];
    const [match] = matches;
    if (!match) {
      const squeeze = (some: string): string => some.replace(/\s+/g, "");
      const near = squeeze(text).includes(squeeze(old)) ? " It is there with other spacing." : "";
      return { refused: `${file} does not hold the text to replace.${near} Copy it from the file as it is now.` };
    }
    if (matches.length > 1) {
      const lines = copy.lines(file);
      const where = matches.slice(0, 8).map(({ index }) => lines.lineAt(index));
      return {
        refused: `The text to replace is in ${file} ${matches.length} times, at lines ${where.join(", ")}. Include more of what is around it.`,
      };
    }
    const [start, end] = [match.index, match.index + (match[1]?.length ?? 0)];
    const edit = { start, end, text: withLineEnds(replacement, lineEndAt(text, start)) };
    return { changes: [{ kind: "edit", file, edits: [edit] }] };
  },
});
