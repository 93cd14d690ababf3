import {
  type ChangeSet,
  type Diagnostic,
  type FileVersion,
  type IndexState,
  isIndexed,
  type SyntaxFault,
  unsavedOn,
} from "@rie/model";
import { isTreeSitterFile, linesOf } from "../languages.ts";

export async function newSyntaxErrors({ records }: IndexState, changeSet: ChangeSet): Promise<Diagnostic[]> {
  const unsaved = await (await import("./unsaved-family.ts")).readUnsaved(unsavedOn(changeSet, "after"));
  const errors: Diagnostic[] = [];
  for (const { before, after } of changeSet.changes) {
    if (!after || !isTreeSitterFile(after.file)) continue;
    const record = records.get(after.file);
    const read = unsaved.get(after.file)?.packed ?? (record && isIndexed(record) ? record : undefined);
    if (read && !read.syntaxError) continue;
    const now = await errorsOf(after);
    const old = before && isTreeSitterFile(before.file) ? await errorsOf(before) : [];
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

export function syntaxDiagnostic(file: string, { line, message }: SyntaxFault, start: number): Diagnostic {
  return { file, line, source: "rie", code: "syntax", message, start, end: start, syntactic: true };
}

/** An error is known again by its message and its line's text, wherever that has moved. */
async function errorsOf({ file, text }: FileVersion): Promise<(Diagnostic & { sign: string })[]> {
  const { parseFile } = await import("../syntax/parse-file.ts");
  const lines = linesOf(file, text);
  return (await parseFile(file, text)).errors.map(({ at, message }) => {
    const line = lines.lineAt(at);
    return { ...syntaxDiagnostic(file, { line, message }, at), sign: `${message} ${lines.textOf(line).trim()}` };
  });
}
