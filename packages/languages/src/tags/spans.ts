import { partitionPoint } from "@rie/model";
import type { Range } from "../syntax/parsed-file.ts";

export interface Texts {
  /** What the grammar was shown. */
  readonly prepared: string;
  /** What was written, without comments. */
  readonly code: string;
  /** The here-documents, in order. */
  readonly continuations: Range[];
}

/** A line of bare words. Those that open or close a region belong to no declaration. */
const macroLine = /(?:^|\n)[ \t]*(?![\w \t]*(?:BEGIN|END|PUSH|POP|NAMESPACE))(\w[\w \t]*\r?\n[ \t]*)$/;

/**
 * A declaration with the macros that the grammar was not shown, the semicolon after a type, a here-document, and
 * Scala's `end name`.
 * Outside types and functions, its macros may also have the line above.
 */
export function spanOf(range: Range, name: string, { code, prepared, continuations }: Texts, isTop: boolean): Range {
  let { start } = range;
  for (let at = start - 1; (prepared[at] === " " || prepared[at] === "\t") && code[at] !== ";"; at--)
    if (/\S/.test(code[at] ?? "")) start = at;
  const above = (isTop && macroLine.exec(code.slice(Math.max(0, start - 200), start))?.[1]) || "";
  if (code[start] !== "#" && prepared.slice(start - above.length, start).trim() === "") start -= above.length;
  let end = range.start + code.slice(range.start, range.end).trimEnd().length;
  if (code[end - 1] === "}") end += /^[ \t]*;/.exec(prepared.slice(end, end + 200))?.[0].length ?? 0;
  const next = continuations[partitionPoint(continuations, (one) => one.start < end)];
  if (next && !code.slice(end, next.start).includes("\n")) end = next.end;
  const marker = /^\s*\n[ \t]*end (\S+)(?=[ \t\r]*(?:\n|$))/.exec(code.slice(end, end + 400));
  const column = (at: number): number => at - code.lastIndexOf("\n", at - 1);
  if (marker?.[1] === name && column(end + marker[0].lastIndexOf("end ")) === column(start)) end += marker[0].length;
  return { start, end };
}
