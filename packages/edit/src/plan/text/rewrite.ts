// Carries the difference between two texts over to a file that has the first in another layout.
import {
  applyEdit,
  indentAt,
  lineEndAt,
  lineStart,
  opensLine,
  type TextEdit,
  type TextRange,
  trimEdit,
  unitOf,
} from "@rie/model";
import { diffArrays } from "diff";
import { type Match, type Token, tokensOf } from "./loose-matches.ts";

/** A line that is not blank. */
interface Row {
  readonly indent: string;
  readonly code: string;
  /** The blank lines before it. */
  readonly blanks: number;
}

/** One of the quotation, with its place in the file. */
interface QuotedRow extends Row {
  readonly tokens: readonly Token[];
  readonly start: number;
  readonly end: number;
}

/** The strings in a range of a text, in which indentation is content. */
type Verbatim = (text: string, start: number, end: number) => Promise<readonly TextRange[]>;

/** What stays the same keeps the file's layout. Nothing, if a comment that the quotation lacks would be lost. */
export async function rewritten(
  text: string,
  match: Match,
  old: readonly string[],
  replacement: readonly string[],
  verbatimIn: Verbatim | undefined,
): Promise<TextEdit | undefined> {
  const before = rowsOf(old).map((row, at): QuotedRow => {
    const tokens = match.lines[at] ?? [];
    return { ...row, tokens, start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
  });
  const after = rowsOf(replacement);
  const origins = originsOf(before, after);
  const indentOf = indenter(text, before, after);
  const isMoved = after[0] && after[0].indent !== before[0]?.indent && opensLine(text, match.start);
  const edit = { start: isMoved ? lineStart(text, match.start) : match.start, end: match.end, text: "" };
  /** Each would give a new row the indentation that it was written with. */
  const asWritten: TextEdit[] = [];
  const fresh: TextRange[] = [];
  let near = 0;
  for (const [at, row] of after.entries()) {
    const quoted = before[origins[at] ?? -1];
    near = origins[at] ?? near;
    const indent = indentOf(row, near);
    if (at > 0) edit.text += gapBefore(text, before, after, origins, at, indent);
    else if (isMoved) edit.text += indent;
    const start = edit.start + edit.text.length;
    if (at > 0 && !quoted) asWritten.push({ start: start - indent.length, end: start, text: row.indent });
    edit.text += (quoted && patched(text, quoted, row.code)) ?? row.code;
    if (quoted?.code !== row.code) fresh.push([start, edit.start + edit.text.length]);
  }
  if (match.unseen.some((comment) => !edit.text.includes(text.slice(...comment).trimEnd()))) return undefined;
  if (after.length === 0) return withItsLines(text, edit, old.at(-1) === "" && replacement.length === 1);
  if (!verbatimIn || asWritten.length === 0) return edit;

  // A string that the new text opens holds what was written. One that was quoted has lost indentation like the rest.
  const strings = await verbatimIn(applyEdit(text, edit), edit.start, edit.start + edit.text.length);
  const opened = strings.filter(([from]) => fresh.some(([start, end]) => start <= from && from < end));
  for (const { start, end, text: indent } of asWritten.toReversed())
    if (opened.some(([from, to]) => from < start && start < to))
      edit.text = applyEdit(edit.text, { start: start - edit.start, end: end - edit.start, text: indent });
  return edit;
}

/** A comment at the end of a line goes with that line, and those on their own lines with the next. */
function gapBefore(
  text: string,
  before: readonly QuotedRow[],
  after: readonly Row[],
  origins: readonly (number | undefined)[],
  at: number,
  indent: string,
): string {
  const partsBefore = (row: number): string[] => {
    const gap = before[row] && before[row - 1] ? text.slice(before[row - 1]?.end, before[row].start) : "";
    return /^([^\r\n]*)(.*?)([ \t]*)$/s.exec(gap)?.slice(1) ?? [];
  };
  const [row, origin = -1, previous = -1] = [after[at] as Row, origins[at], origins[at - 1]];
  const [inLine = "", above = "", own = ""] = partsBefore(origin);
  const quoted = before[origin];
  const areKept =
    origin === previous + 1 && quoted?.code === row.code && before[previous]?.code === after[at - 1]?.code;
  if (areKept && !above) return inLine;
  const keepsLines = above !== "" && (quoted?.blanks === row.blanks || /\S/.test(above));
  return (
    (partsBefore(previous + 1)[0] ?? "").trimEnd() +
    (keepsLines ? above : lineEndAt(text, before[0]?.start ?? 0).repeat(row.blanks + 1)) +
    (above && quoted?.indent === row.indent ? own : indent)
  );
}

function rowsOf(lines: readonly string[]): Row[] {
  const rows: Row[] = [];
  let blanks = 0;
  for (const line of lines) {
    if (line.trim() === "") blanks++;
    else {
      rows.push({ indent: line.slice(0, line.search(/\S/)), code: line.trim(), blanks });
      blanks = 0;
    }
  }
  return rows;
}

/** For each new row, the old one that it keeps or takes the place of. */
function originsOf(before: readonly Row[], after: readonly Row[]): (number | undefined)[] {
  const origins: (number | undefined)[] = [];
  let [at, replaced] = [0, 0];
  for (const { added, removed, count } of diffArrays([...before], [...after], {
    comparator: (a, b) => isSame(a, b),
  })) {
    const [first, length] = added ? [at - replaced, replaced] : [at, count];
    for (let step = 0; step < count && !removed; step++) origins.push(step < length ? first + step : undefined);
    replaced = removed ? count : 0;
    if (!added) at += count;
  }
  return origins;
}

/** Only its depth tells one closing bracket from another. */
function isSame(a: Row, b: Row): boolean {
  return a.code === b.code && (a.indent === b.indent || /\w/.test(a.code));
}

/** A row as the file has it, with a change made in place. Nothing, if the file wraps where the change is. */
function patched(text: string, { code: old, tokens, start, end }: QuotedRow, code: string): string | undefined {
  if (old === code) return text.slice(start, end);
  const own = tokensOf(old);
  const change = trimEdit(old, { start: 0, end: old.length, text: code });
  const first = Math.max(
    0,
    own.findLastIndex((token) => token.start <= change.start),
  );
  const last = own.findIndex((token, at) => at >= first && token.end >= change.end);
  const [from, to, ownFrom, ownTo] = [tokens[first], tokens[last], own[first], own[last]];
  if (!from || !to || !ownFrom || !ownTo) return undefined;
  const [was, is] = [
    old.slice(ownFrom.start, ownTo.end),
    code.slice(ownFrom.start, code.length - old.length + ownTo.end),
  ];
  // Without its bracket, or as nothing at all, a wrapped part would not mean the same.
  const isSafe = text.slice(from.start, to.end) === was && is.trim() !== "" && !/[()[\]{}#]|\/\//.test(was + is);
  return isSafe ? text.slice(start, from.start) + is + text.slice(to.end, end) : undefined;
}

/** Gives a row the indentation that the file has for a quoted row of that depth, the nearest to `near`. */
function indenter(
  text: string,
  before: readonly QuotedRow[],
  after: readonly Row[],
): (row: Row, near: number) => string {
  // The first row may have lost its indentation in copying.
  const isBare = before[0]?.indent === "" && before.length > 1;
  const known = before.flatMap(({ indent, start }, at) =>
    at === 0 || opensLine(text, start) ? { at, width: indent.length, indent: indentAt(text, start) } : [],
  );
  const fileUnit = unitOf(text);
  const steps = [before, after].flatMap((rows) =>
    rows.flatMap(({ indent, code }, at) =>
      at > 0 && !code.startsWith("*") ? Math.abs(indent.length - (rows[at - 1] as Row).indent.length) || [] : [],
    ),
  );
  const isAsInFile = known.length > 1 && known.slice(1).every(({ width, indent }) => width === indent.length);
  const step = isAsInFile && fileUnit ? fileUnit.length : steps.reduce((a, b) => Math.min(a, b), 8);
  const unit = fileUnit ?? (after.some(({ indent }) => indent.includes("\t")) ? "\t" : " ").repeat(step);
  return ({ indent: { length } }, near) => {
    const distance = ({ at, width }: (typeof known)[number]): number =>
      (Math.abs(length - width) * 2 + Number(isBare && at === 0)) * before.length + Math.abs(at - near);
    const { width, indent } = known.reduce((best, one) => (distance(one) < distance(best) ? one : best));
    const levels = Math.floor((length - width) / step);
    const base = levels < 0 ? indent.slice(0, levels * unit.length) : indent + unit.repeat(levels);
    return base + " ".repeat(length - width - levels * step);
  };
}

/** Code that is deleted with its line end takes its lines along. */
function withItsLines(text: string, edit: TextEdit, endsLine: boolean): TextEdit {
  const rest = /^[ \t]*(?:\r\n?|\n)/.exec(text.slice(edit.end))?.[0];
  return endsLine && rest && opensLine(text, edit.start)
    ? { start: lineStart(text, edit.start), end: edit.end + rest.length, text: "" }
    : edit;
}
