import * as z from "zod";
import { defineEdit, name } from "./define-edit.ts";

export const replaceText = defineEdit({
  op: "replace_text",
  input: {
    file: name,
    old: name.describe("the text to replace"),
    new: z.string().describe("what replaces it"),
    all: z.boolean().optional().describe("replace every match"),
  },
  example: "rie edit replace_text src/db.ts --old 'retries: 3' --new 'retries: 5'",
  plan: async (edit, batch) => (await import("../plan/text/replace-text.ts")).replaceText(batch, edit),
});
