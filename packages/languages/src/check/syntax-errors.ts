import type { Diagnostic, FileChange, FileVersion, SyntaxFault } from "@rie/model";
import { isTreeSitterFile, linesOf } from "../languages.ts";
import { parseChanged } from "./parse-changed.ts";

export async function newSyntaxErrors(changes: readonly FileChange[]): Promise<Diagnostic[]> {
  const errors: Diagnostic[] = [];
  for (const { before, after } of changes) {
    if (!after || !isTreeSitterFile(after.file)) continue;
    const now = await errorsOf(after);
    const old = now.length > 0 && before && isTreeSitterFile(before.file) ? await errorsOf(before) : [];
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
async function errorsOf(version: FileVersion): Promise<(Diagnostic & { sign: string })[]> {
  const { file, text } = version;
  const lines = linesOf(file, text);
  return (await parseChanged(version)).errors.map(({ at, message }) => {
    const line = lines.lineAt(at);
    return { ...syntaxDiagnostic(file, { line, message }, at), sign: `${message} ${lines.textOf(line).trim()}` };
  });
}
