import { type Diagnostic, type FileChange, type FileVersion, LineMap } from "@rie/model";
import type { LanguageService } from "../language-service.ts";
import type { JsonError } from "./checker.ts";

const allowsComments = /\.jsonc$|(?:^|\/)(?:[jt]sconfig[^/]*|rie\.config\.json|\.[^/]+(?:\/[^/]+)?)$/;

export function isJson(file: string): boolean {
  return /\.jsonc?$/.test(file);
}

/** Comments pass where tools allow them, and where the file had some already. */
export async function newJsonErrors(
  { checker }: LanguageService,
  changes: readonly FileChange[],
): Promise<Diagnostic[]> {
  const errors: Diagnostic[] = [];
  for (const { before, after } of changes) {
    if (!after || !isJson(after.file)) continue;
    const isLenient = allowsComments.test(after.file) || (before && strictError(before));
    const error = (await checker.jsonError(after.file, after.text)) ?? (isLenient ? undefined : strictError(after));
    const wasBroken = error && before && (await checker.jsonError(before.file, before.text))?.code === error.code;
    if (error && !wasBroken) errors.push({ file: after.file, ...error, start: -1, end: -1, syntactic: true });
  }
  return errors;
}

/** What only strict JSON forbids, and the compiler lets pass. */
function strictError({ text }: FileVersion): JsonError | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    return { line: new LineMap(text).lineAt(offset), source: "rie", code: "syntax", message };
  }
}
