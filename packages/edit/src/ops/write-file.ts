import { isRefusal, lineEndAt, withLineEnds } from "@rie/model";
import * as z from "zod";
import { defineEdit, name } from "./define-edit.ts";

/** A file that exists keeps its line ends and encoding. */
export const writeFile = defineEdit({
  op: "write_file",
  input: { file: name, code: z.string() },
  async plan({ file: path, code }, { copy }) {
    const file = copy.open(path);
    if (isRefusal(file)) return file;
    const clash = copy.text(file) === undefined ? copy.nameClash(file) : undefined;
    if (clash) return clash;
    if (copy.isBinary(file)) return { refused: `${file} is a binary file. To replace it with text, delete it first.` };
    const old = copy.text(file) ?? "";
    const text = /[\r\n]/.test(old) ? withLineEnds(code, lineEndAt(old, 0)) : code;
    return { changes: [{ kind: "edit", file, edits: [{ start: 0, end: old.length, text }] }] };
  },
});
