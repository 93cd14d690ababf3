import { traitsOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { LineMap } from "@rie/model";
import type { FileChange } from "../verdict/file-change.ts";
import type { OwnError } from "../verdict/verdict-error.ts";

/** The syntax errors that changes add to files that no compiler reads. */
export async function newSyntaxErrors(changes: readonly FileChange[]): Promise<OwnError[]> {
  const errors: OwnError[] = [];
  for (const { before, after } of changes) {
    if (!after || !isParsedFile(after.file)) continue;
    const [old, now] = [before && isParsedFile(before.file) ? await errorsOf(before) : [], await errorsOf(after)];
    const keepsLines = before?.text.split("\n").length === after.text.split("\n").length;
    for (const { sign, ...error } of now) {
      const known = old.findIndex(
        (one) => one.sign === sign || (keepsLines && one.line === error.line && one.message === error.message),
      );
      if (known >= 0) old.splice(known, 1);
      else errors.push(error);
    }
  }
  return errors;
}

/** An error is known again by its message and its line's text, wherever that has moved. */
async function errorsOf({ file, text }: { file: string; text: string }): Promise<(OwnError & { sign: string })[]> {
  const { parseFile } = await import("@rie/languages/parser");
  const lines = new LineMap(text, traitsOf(file));
  return ((await parseFile(file, text))?.errors ?? []).map(({ at, message }) => {
    const line = lines.lineAt(at);
    return {
      file,
      line,
      code: "syntax",
      message,
      start: at,
      end: at,
      syntactic: true,
      sign: `${message} ${lines.textOf(line).trim()}`,
    };
  });
}
