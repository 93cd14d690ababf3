import { traitsOf } from "@rie/indexer";
import { LineMap, type LineSpan, range, type TextRange, withLineFeeds } from "@rie/model";
import { numberedLine } from "../../../text/numbered-lines.ts";
import type { TextFile } from "../text-file.ts";
import type { Row } from "./row.ts";

/** Lines as they are written. */
export function sourceRows(lines: LineMap, spans: readonly LineSpan[], longestLine: number): Row[] {
  const numbers = spans.flatMap(([first, last]) => range(first, last));
  return [...new Set(numbers)].map((line) => ({ line, text: numberedLine(line, lines.contentOf(line), longestLine) }));
}

/** The same without comments and blank lines. */
export function codeRows(
  { file, text }: TextFile,
  comments: readonly TextRange[],
  spans: readonly LineSpan[],
  longestLine: number,
): Row[] {
  let at = 0;
  const parts = comments.map(([start, end]) => {
    const before = text.slice(at, start);
    at = end;
    // A comment keeps its line ends, and parts the words on either side of it. CR and LF must not come to meet.
    const ends = withLineFeeds(text.slice(start, end), traitsOf(file)).match(/\n/g) ?? [];
    return before + (ends.length > 0 ? ` ${ends.join(" ")} ` : " ");
  });
  return sourceRows(new LineMap(parts.join("") + text.slice(at), traitsOf(file)), spans, longestLine)
    .map(({ line, text }) => ({ line, text: text.trimEnd() }))
    .filter(({ text }) => text.includes("\t"));
}
