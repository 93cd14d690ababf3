// Edits of whole lines, and of lists.
import { lineStart, opensLine, type TextEdit } from "@rie/model";
import type { Range } from "../../syntax/parsed-file.ts";

const restOfLine = /[ \t]*[,;]?[ \t]*(?:(?:\/\/|#(?!\[)).*)?(?:\r\n?|\n|$)/y;

/** The lines of a range, with their end, if only a separator and a comment stand beside it. */
export function linesAround(text: string, { start, end }: Range): Range | undefined {
  const isAlone = opensLine(text, start) && Object.assign(restOfLine, { lastIndex: end }).test(text);
  return isAlone ? { start: lineStart(text, start), end: restOfLine.lastIndex } : undefined;
}

/** It takes one of two blank lines along that would come to touch. */
export function removal(text: string, statement: Range): TextEdit {
  const lines = linesAround(text, statement);
  if (!lines) return { start: statement.start, end: statement.end, text: "" };
  const isAfterBlank = lines.start === 0 || /\n\r?\n$/.test(text.slice(Math.max(0, lines.start - 3), lines.start));
  const blank = isAfterBlank ? /^\r?\n/.exec(text.slice(lines.end, lines.end + 2))?.[0] : undefined;
  return { start: lines.start, end: lines.end + (blank?.length ?? 0), text: "" };
}

/** Takes items out of a list that commas part. One at least must stay. */
export function withoutItems<T extends Range>(
  text: string,
  items: readonly T[],
  goes: (item: T) => boolean,
): TextEdit[] {
  const lines = items.map((item) => linesAround(text, item));
  const last = items.findLastIndex((item) => !goes(item));
  return items.flatMap((item, at) => {
    if (!goes(item)) return [];
    if (lines.every(Boolean)) return { ...(lines[at] as Range), text: "" };
    return at < last
      ? { start: item.start, end: (items[at + 1] as T).start, text: "" }
      : { start: (items[at - 1] as T).end, end: item.end, text: "" };
  });
}

/** Where the line of an offset ends, before its line end. */
export function endOfLine(text: string, offset: number): number {
  const lineEnd = Object.assign(/[\r\n]|$/g, { lastIndex: offset });
  return lineEnd.exec(text)?.index ?? text.length;
}
