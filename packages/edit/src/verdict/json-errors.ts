import { traitsOf } from "@rie/indexer";
import { LineMap } from "@rie/model";
import type { Host } from "../host.ts";
import type { FileChange, Version } from "./file-change.ts";
import type { OwnError, VerdictError } from "./verdict-error.ts";

const allowsComments = /\.jsonc$|(?:^|\/)(?:[jt]sconfig[^/]*|rie\.config\.json|\.[^/]+(?:\/[^/]+)?)$/;

export function isJson(file: string): boolean {
  return /\.jsonc?$/.test(file);
}

/** Comments pass where tools allow them, and where the file had some already. */
export async function newJsonErrors({ checker }: Host, changes: readonly FileChange[]): Promise<VerdictError[]> {
  const errors: VerdictError[] = [];
  for (const { before, after } of changes) {
    if (!after || !isJson(after.file)) continue;
    const isLenient = allowsComments.test(after.file) || (before && strictError(before));
    const error = (await checker.jsonError(after.file, after.text)) ?? (isLenient ? undefined : strictError(after));
    const wasBroken = error && before && (await checker.jsonError(before.file, before.text))?.code === error.code;
    if (error && !wasBroken) errors.push({ ...error, start: -1, end: -1, syntactic: true });
  }
  return errors;
}

/** What only strict JSON forbids, and the compiler lets pass. */
function strictError({ file, text }: Version): Pick<OwnError, "file" | "line" | "code" | "message"> | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const { message } = error as SyntaxError;
    const offset = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    return { file, line: new LineMap(text, traitsOf(file)).lineAt(offset), code: "syntax", message };
  }
}
