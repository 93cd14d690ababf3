import { lineStart, opensLine } from "./indentation.ts";
import type { DeclarationSpan } from "./refactor.ts";
import type { TextEdit } from "./text-edit.ts";

/** Takes a declaration out with its doc comment, its comma, its lines, and one of two blank lines that would meet. */
export function removal(text: string, span: DeclarationSpan): TextEdit {
  const comma = span.listed ? /^\s*,/.exec(text.slice(span.end))?.[0] : undefined;
  const previousEnd = span.listed?.previousEnd;
  if (comma === undefined && previousEnd !== undefined) return { start: previousEnd, end: span.end, text: "" };
  const end = span.end + (comma?.length ?? 0);
  const rest = /^[ \t]*(?:(?:\/\/|# ).*)?(?:\r\n?|\n|$)/.exec(text.slice(end))?.[0];
  if (rest === undefined || span.statement)
    return { start: span.docStart, end: end + (/^\s*/.exec(text.slice(end))?.[0].length ?? 0), text: "" };
  if (!opensLine(text, span.docStart)) return { start: text.slice(0, span.docStart).trimEnd().length, end, text: "" };
  const [from, to] = [lineStart(text, span.docStart), end + rest.length];
  const blankBefore = /(?<=\n|\r(?!\n))[ \t]*(?:\r\n?|\n)$/.exec(text.slice(0, from))?.[0];
  const blankAfter = /^[ \t]*(?:\r\n?|\n)/.exec(text.slice(to))?.[0];
  if (blankAfter && (blankBefore || /(?:^|\{\s*)$/.test(text.slice(Math.max(0, from - 80), from))))
    return { start: from, end: to + blankAfter.length, text: "" };
  return {
    start: from - (blankBefore && /^\s*(?:\}|$)/.test(text.slice(to)) ? blankBefore.length : 0),
    end: to,
    text: "",
  };
}
