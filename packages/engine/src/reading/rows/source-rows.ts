import { LineMap, type LineSpan, type TextRange } from "@rie/model";
import { numberedLine } from "../../text/numbered-lines.ts";
import type { TextFile } from "../text-file.ts";
import type { Row } from "./row.ts";

/** Lines as they are written. */
export function sourceRows(lines: LineMap, spans: readonly LineSpan[], longestLine: number): Row[] {
  const numbers = spans.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n));
  return [...new Set(numbers)].map((line) => ({ line, text: numberedLine(line, lines.textOf(line), longestLine) }));
}

/** The same without comments and blank lines. */
export function codeRows(
  { text }: TextFile,
  comments: readonly TextRange[],
  spans: readonly LineSpan[],
  longestLine: number,
): Row[] {
  let at = 0;
  const parts = comments.map(([start, end]) => {
    const before = text.slice(at, start);
    at = end;
    // A comment keeps its line ends, and parts the words on either side of it. CR and LF must not come to meet.
    const ends = text.slice(start, end).match(/\r\n?|\n/g) ?? [];
    return before + (ends.length > 0 ? ` ${ends.join(" ")} ` : " ");
  });
  return sourceRows(new LineMap(parts.join("") + text.slice(at)), spans, longestLine)
    .map(({ line, text }) => ({ line, text: text.trimEnd() }))
    .filter(({ text }) => text.includes("\t"));
}
