import { type CheckReport, type Diagnostic, type FileChange, type FileVersion, LineMap } from "@rie/model";
import { stripComments } from "jsonc-parser";
import type { Checker, JsonError } from "./checker.ts";

const allowsComments = /\.jsonc$|(?:^|\/)(?:[jt]sconfig[^/]*|rie\.config\.json|\.[^/]+(?:\/[^/]+)?)$/;

export function isJson(file: string): boolean {
  return /\.jsonc?$/.test(file);
}

/** Comments pass where tools allow them, and where the file had some already. */
export async function newJsonErrors(
  checker: Pick<Checker, "jsonError">,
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

/** For a repository with nothing to compile, which is not worth starting the compiler. */
export async function checkJsonAlone(changes: readonly FileChange[]): Promise<CheckReport> {
  const jsonError = async (file: string, text: string): Promise<JsonError | undefined> =>
    strictError({
      file,
      text:
        stripComments(text, " ")
          .replace(/,(?=\s*[}\]])/g, " ")
          .trimEnd() || "{}",
    });
  const written = changes.flatMap(({ after }) => (after && isJson(after.file) ? after.file : []));
  return {
    mode: "syntax",
    files: [],
    errors: await newJsonErrors({ jsonError }, changes),
    tolerated: 0,
    covered: new Map(written.map((file) => [file, undefined])),
    limits: [],
    useSites: async () => [],
  };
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
