import { LineMap } from "@rie/model";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { relative } from "./disk/paths.ts";
import type { ScanContext } from "./scan/context.ts";
import { isBinary } from "./text.ts";

export type Json = Readonly<Record<string, unknown>>;

/** Reads JSON, with comments unless it is a package.json. Like the compiler, it keeps what it can of a broken file. */
export function readJson(
  { root, disk, problems }: ScanContext,
  file: string,
  onProblem?: (problem: string) => void,
): Json | undefined {
  const text = disk.text(file);
  if (text === undefined) return undefined;
  const { value, problem } = parseJson(text, { strict: file.endsWith("/package.json") });
  if (problem) problems.add(`${relative(root, file)}:${problem}. What could be read of it applies; fix the file.`);
  if (problem) onProblem?.(problem);
  return value;
}

/** `problem` reads `line: what is wrong`. */
export function parseJson(text: string, { strict = false } = {}): { readonly value: Json; readonly problem?: string } {
  if (isBinary(text)) return { value: {}, problem: "1: binary, or UTF-16 without a byte order mark" };
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, {
    allowTrailingComma: !strict,
    allowEmptyContent: !strict,
    disallowComments: strict,
  });
  const [error] = errors;
  if (error) {
    const words = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    return { value: asObject(value), problem: `${new LineMap(text).lineAt(error.offset)}: invalid JSON (${words})` };
  }
  return value === undefined || value === asObject(value)
    ? { value: asObject(value) }
    : { value: {}, problem: "1: not a JSON object" };
}

export function asObject(value: unknown): Json {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Json) : {};
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asStrings(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : undefined;
}
