// Edits of whole declarations, in the layout of their file.
import {
  applyEdit,
  type CodeFormat,
  type DeclarationSpan,
  type FileEdit,
  type FileVersion,
  indentAt,
  isRefusal,
  lineEndAt,
  opensLine,
  type Placement,
  type Refactor,
  type Refusal,
  reindented,
  removal,
  type Side,
  type SymbolFact,
  type TextEdit,
  type WorkspaceEdit,
  withLineEnds,
} from "@rie/model";
import type { Batch } from "./batch.ts";

export async function removeSymbol(batch: Batch, symbol: SymbolFact): Promise<WorkspaceEdit | Refusal> {
  if (symbol.kind === "component") return wholeFile(symbol, "delete_file");
  const source = await sourceOf(batch, symbol);
  const { file, refactor } = source;
  let { text } = source;
  const spans = await refactor.removable(symbol, text);
  if (isRefusal(spans)) return spans;
  const changes: FileEdit[] = [];
  // One at a time, since each removal decides which comma or blank line the next one takes.
  for (const { start } of spans.toReversed()) {
    const span = (await refactor.declarationsOf(symbol, text)).find((other) => other.start === start);
    if (!span) continue;
    const edit = removal(text, span);
    changes.push({ kind: "edit", file, edits: [edit] });
    text = applyEdit(text, edit);
  }
  return { changes };
}

export async function replaceSymbol(batch: Batch, symbol: SymbolFact, code: string): Promise<WorkspaceEdit | Refusal> {
  if (symbol.kind === "component") return wholeFile(symbol, "write_file");
  const source = await sourceOf(batch, symbol);
  const { file, text, refactor, format } = source;
  const spans = await refactor.removable(symbol, text, code);
  if (isRefusal(spans)) return spans;
  const [first, ...others] = spans;
  if (!first) return { changes: [] };
  const apart = others.findIndex((span, at) => /\S/.test(text.slice((others[at - 1] ?? first).end, span.commentStart)));
  const trailing = apart < 0 ? others : others.slice(0, apart);
  const start = (format.docComment ?? /^\s*\/\*\*/).test(code) ? first.docStart : first.start;
  const placement = first.statement?.placementOf(code) ?? {
    start,
    end: (trailing.at(-1) ?? first).end,
    indent: indentAt(text, start),
    code: entryOf(first, code),
  };
  const edits = [await place(source, placement), ...others.slice(trailing.length).map((span) => removal(text, span))];
  return { changes: [{ kind: "edit", file, edits }] };
}

export async function insertBeside(
  batch: Batch,
  symbol: SymbolFact,
  code: string,
  side: Side,
): Promise<WorkspaceEdit | Refusal> {
  if (symbol.kind === "component") return wholeFile(symbol, "replace_text");
  const source = await sourceOf(batch, symbol);
  const own = (await source.refactor.declarationsOf(symbol, source.text)).at(
    side === "before" ? 0 : -1,
  ) as DeclarationSpan;
  return insertAt(source, own.statement ?? (own.group?.excludes(code) ? own.group : own), code, side);
}

export async function insertAt(
  source: Source,
  span: DeclarationSpan,
  code: string,
  side: Side,
): Promise<WorkspaceEdit> {
  const { file, text, format } = source;
  const indent = indentAt(text, span.start);
  const isSpacious = !span.listed && /[\r\n]/.test(text.slice(span.commentStart, span.end) + code.trim());
  const blankLines = (indent === "" && format.blankLines) || 1;
  const gap = opensLine(text, span.commentStart)
    ? lineEndAt(text, span.start).repeat(isSpacious ? blankLines + 1 : 1) + indent
    : (!span.listed && format.separator) || " ";
  const comma = span.listed ? "," : "";
  // What follows on the same line stays there: a comma, and a comment.
  const [rest = "", ownComma = ""] =
    /^(\s*,)?(?:[ \t]*(?:(?:\/\/|# ).*|\/\*.*?\*\/(?=[ \t]*[\r\n])))?/.exec(text.slice(span.end)) ?? [];
  const end = span.end + rest.replace(/\r$/, "").length;
  const before = (ownComma ? "" : comma) + text.slice(span.end, end) + gap;
  const where =
    side === "before"
      ? { start: span.commentStart, end: span.commentStart, after: comma + gap }
      : { start: span.end, end, before, after: ownComma && comma };
  const edit = await place(source, { ...where, code: entryOf(span, code), indent });
  return { changes: [{ kind: "edit", file, edits: [edit] }] };
}

export interface Source extends FileVersion {
  readonly refactor: Refactor;
  readonly format: CodeFormat;
}

export async function sourceOf(batch: Batch, { file }: Pick<SymbolFact, "file">): Promise<Source> {
  const refactor = await batch.refactorOf(file);
  return { file, text: batch.copy.text(file) ?? "", refactor, format: (await refactor.formatOf?.(file)) ?? {} };
}

/** A whole declaration, as it stands among the neighbours of another. */
function entryOf({ listed, group }: DeclarationSpan, code: string): string {
  return listed ? code.replace(/,\s*$/, "") : (group?.asEntry(code) ?? code);
}

/** Fits code into the file. Only a parse in its new place tells which of its lines are inside a template. */
export async function place(
  { file, text, refactor, format }: Source,
  { start, end, code, indent, before = "", after = "" }: Placement,
): Promise<TextEdit> {
  const lead = /([ \t]*)\S/.exec(code)?.[1] ?? "";
  const bare = withLineEnds(code.trim(), lineEndAt(text, start));
  const at = start + before.length;
  const tried = applyEdit(text, { start, end, text: before + bare + after });
  const verbatim = await refactor.verbatimRanges(file, tried, at, at + bare.length);
  const isVerbatim = (offset: number): boolean => verbatim.some(([from, to]) => from < at + offset && at + offset < to);
  return { start, end, text: before + reindented(bare, lead, indent, text, isVerbatim, !format.isIndented) + after };
}

function wholeFile({ key, file }: SymbolFact, op: string): Refusal {
  return { refused: `The component ${key} is all of ${file}. Use ${op}.` };
}
