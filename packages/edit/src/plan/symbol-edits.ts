import { isParsedFile, parsedLanguageOf, type SymbolFact } from "@rie/model";
import { type DeclarationSpan, declarationSpans, kindsStartingIn, verbatimRanges } from "@rie/syntax";
import { parsedSpans, verbatimIn } from "../parsed/spans.ts";
import type { Refusal } from "../refusal.ts";
import { indentAt, lineEndAt, lineStart, opensLine, reindented, withLineEnds } from "./layout.ts";
import { applied, type Splice } from "./splice.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** Code, with what is to stand before and after it, in place of a range. */
interface Placement extends Omit<Splice, "text"> {
  readonly code: string;
  readonly indent: string;
  readonly before?: string;
  readonly after?: string;
}

export async function deleteSymbol(copy: WorkingCopy, symbol: SymbolFact): Promise<undefined> {
  const { file } = symbol;
  // One at a time, since each removal decides which comma or blank line the next one takes.
  for (const { start } of (await spansOf(copy, symbol)).reverse()) {
    const span = (await spansOf(copy, symbol)).find((other) => other.start === start);
    if (span) copy.splice(file, [removal(copy.text(file) ?? "", span)]);
  }
}

export async function replaceSymbol(copy: WorkingCopy, symbol: SymbolFact, code: string): Promise<Refusal | undefined> {
  const { file, key } = symbol;
  const text = copy.text(file) ?? "";
  const all = await spansOf(copy, symbol);
  const [first, ...others] = await replacedBy(copy, file, all, code);
  if (!first) return undefined;
  if (first.statement?.isPattern)
    return { refused: `${key} is declared by destructuring, and has no declaration of its own. Use replace_text.` };
  const trailing = others.filter(
    (span, index) =>
      others
        .slice(0, index + 1)
        .every((part, at) => isBlank(text.slice((others[at - 1] ?? first).end, part.commentStart))) && span,
  );
  const start = opensWithDoc(file, code) ? first.docStart : first.start;
  const whole = {
    start,
    end: (trailing.at(-1) ?? first).end,
    indent: indentAt(text, start),
    code: first.listed ? code.replace(/,\s*$/, "") : code,
  };
  const placed = await place(copy, file, first.statement ? inDeclarators(text, first, code) : whole);
  copy.splice(file, [placed, ...others.slice(trailing.length).map((span) => removal(text, span))]);
  return undefined;
}

export async function insertBeside(
  copy: WorkingCopy,
  symbol: SymbolFact,
  code: string,
  side: "before" | "after",
): Promise<undefined> {
  const { file } = symbol;
  const text = copy.text(file) ?? "";
  const own = (await spansOf(copy, symbol)).at(side === "before" ? 0 : -1) as DeclarationSpan;
  const span = own.statement ?? own;
  const indent = indentAt(text, span.start);
  const isSpacious = !span.listed && (text.slice(span.commentStart, span.end) + code.trim()).includes("\n");
  const blankLines = parsedLanguageOf(file) === "python" && indent === "" ? 2 : 1;
  const gap = opensLine(text, span.commentStart)
    ? lineEndAt(text, span.start).repeat(isSpacious ? blankLines + 1 : 1) + indent
    : " ";
  const item = span.listed ? code.replace(/,\s*$/, "") : code;
  const comma = span.listed ? "," : "";
  // What follows on the same line stays there: a comma, and a comment.
  const [rest = "", ownComma = ""] =
    /^(\s*,)?(?:[ \t]*(?:\/\/.*|\/\*.*?\*\/(?=[ \t]*\r?\n)))?/.exec(text.slice(span.end)) ?? [];
  const end = span.end + rest.replace(/\r$/, "").length;
  const placement =
    side === "before"
      ? { start: span.commentStart, end: span.commentStart, code: item, indent, after: comma + gap }
      : {
          start: span.end,
          end,
          code: item,
          indent,
          before: (ownComma ? "" : comma) + text.slice(span.end, end) + gap,
          after: ownComma && comma,
        };
  copy.splice(file, [await place(copy, file, placement)]);
}

async function spansOf(copy: WorkingCopy, symbol: SymbolFact): Promise<DeclarationSpan[]> {
  const { file, key } = symbol;
  return isParsedFile(file) ? parsedSpans(copy, symbol) : declarationSpans(await copy.tree(file), key);
}

function opensWithDoc(file: string, code: string): boolean {
  const language = parsedLanguageOf(file);
  return (language === "go" ? /^\s*\/\// : language === "rust" ? /^\s*\/(?:\/\/|\*\*)/ : /^\s*\/\*\*/).test(code);
}

/** Of a getter and a setter, or a type and a constant of one name, those that the code declares anew. */
async function replacedBy(
  copy: WorkingCopy,
  file: string,
  spans: DeclarationSpan[],
  code: string,
): Promise<DeclarationSpan[]> {
  const [first] = spans;
  if (!first || spans.every(({ kind }) => kind === first.kind)) return spans;
  const tried = await copy.tree(
    file,
    applied(copy.text(file) ?? "", { start: first.start, end: first.end, text: code }),
  );
  const kinds = kindsStartingIn(tried, first.start, first.start + code.length);
  const matching = spans.filter(({ kind }) => kinds.has(kind));
  return matching.length > 0 ? matching : spans;
}

/** One declarator of several is replaced where it stands. If the code has other keywords, the statement is split around it. */
function inDeclarators(text: string, { start, end, statement, listed }: DeclarationSpan, code: string): Placement {
  const whole = statement as NonNullable<typeof statement>;
  const head = text.slice(whole.start, whole.headEnd);
  const indent = indentAt(text, whole.start);
  const bare = code.trim();
  const isStatement = /^(?:\/\*\*|(?:export|declare|const|let|var|function|async|class)\s)/.test(bare);
  if (!isStatement || bare.startsWith(head.trimEnd().concat(" ")))
    return { start, end, indent, code: bare.slice(isStatement ? head.trimEnd().length : 0).replace(/[;,]$/, "") };
  const gap = lineEndAt(text, start) + indent;
  const next = /^\s*,\s*/.exec(text.slice(end, whole.end));
  return {
    start: listed?.previousEnd ?? whole.start,
    end: next ? end + next[0].length : whole.end,
    code,
    indent,
    before: listed?.previousEnd === undefined ? "" : `;${gap}`,
    after: next ? `${gap}${head.trimEnd()} ` : "",
  };
}

/** Fits code into the file. Only a parse in its new place tells which of its lines are inside a template. */
async function place(
  copy: WorkingCopy,
  file: string,
  { start, end, code, indent, before = "", after = "" }: Placement,
): Promise<Splice> {
  const text = copy.text(file) ?? "";
  const lead = /([ \t]*)\S/.exec(code)?.[1] ?? "";
  const bare = withLineEnds(code.trim(), lineEndAt(text, start));
  const at = start + before.length;
  const mayHoldText = /`|\\\r?\n/.test(bare);
  const verbatim = isParsedFile(file)
    ? verbatimIn(bare).map(([from, to]) => [at + from, at + to] as const)
    : mayHoldText
      ? verbatimRanges(
          await copy.tree(file, applied(text, { start, end, text: before + bare + after })),
          at,
          at + bare.length,
        )
      : [];
  const isVerbatim = (offset: number): boolean => verbatim.some(([from, to]) => from < at + offset && at + offset < to);
  return {
    start,
    end,
    text: before + reindented(bare, lead, indent, text, isVerbatim, parsedLanguageOf(file) !== "python") + after,
  };
}

/** Takes a declaration out with its doc comment, its comma, its lines, and one of two blank lines that would meet. */
function removal(text: string, span: DeclarationSpan): Splice {
  const comma = span.listed ? /^\s*,/.exec(text.slice(span.end))?.[0] : undefined;
  const previousEnd = span.listed?.previousEnd;
  if (comma === undefined && previousEnd !== undefined) return { start: previousEnd, end: span.end, text: "" };
  const end = span.end + (comma?.length ?? 0);
  const rest = /^[ \t]*(?:\/\/.*)?(?:\r?\n|$)/.exec(text.slice(end))?.[0];
  if (rest === undefined || span.statement)
    return { start: span.docStart, end: end + (/^\s*/.exec(text.slice(end))?.[0].length ?? 0), text: "" };
  if (!opensLine(text, span.docStart)) return { start: text.slice(0, span.docStart).trimEnd().length, end, text: "" };
  const [from, to] = [lineStart(text, span.docStart), end + rest.length];
  const blankBefore = /(?<=\n)[ \t]*\r?\n$/.exec(text.slice(0, from))?.[0];
  const blankAfter = /^[ \t]*\r?\n/.exec(text.slice(to))?.[0];
  if (blankAfter && (blankBefore || /(?:^|\{\s*)$/.test(text.slice(Math.max(0, from - 80), from))))
    return { start: from, end: to + blankAfter.length, text: "" };
  return {
    start: from - (blankBefore && /^\s*(?:\}|$)/.test(text.slice(to)) ? blankBefore.length : 0),
    end: to,
    text: "",
  };
}

function isBlank(text: string): boolean {
  return text.trim() === "";
}
