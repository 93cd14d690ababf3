import { languageOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import type { SymbolFact } from "@rie/model";
import type { DeclarationSpan } from "@rie/typescript";
import { declarationSpans, kindsStartingIn } from "@rie/typescript/compiler";
import { groupAround, withoutKeyword } from "../parsed/go-groups.ts";
import { parsedSpans } from "../parsed/spans.ts";
import type { Refusal } from "../refusal.ts";
import { indentAt, lineEndAt, opensLine } from "./indentation.ts";
import { type Placement, place } from "./placement.ts";
import { removal } from "./removal.ts";
import { applied } from "./splice.ts";
import type { WorkingCopy } from "./working-copy.ts";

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
  const apart = others.findIndex((span, at) => !isBlank(text.slice((others[at - 1] ?? first).end, span.commentStart)));
  const trailing = apart < 0 ? others : others.slice(0, apart);
  const start = opensWithDoc(file, code) ? first.docStart : first.start;
  const whole = {
    start,
    end: (trailing.at(-1) ?? first).end,
    indent: indentAt(text, start),
    code: first.listed ? code.replace(/,\s*$/, "") : withoutKeyword(code, groupAround(file, text, first)),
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
  const group = groupAround(file, text, own);
  const span = own.statement ?? (group?.excludes(code) ? group.span : own);
  const indent = indentAt(text, span.start);
  const isSpacious = !span.listed && /[\r\n]/.test(text.slice(span.commentStart, span.end) + code.trim());
  const blankLines = languageOf(file)?.name === "python" && indent === "" ? 2 : 1;
  const separator = languageOf(file)?.name === "kotlin" && !span.listed ? "; " : " ";
  const gap = opensLine(text, span.commentStart)
    ? lineEndAt(text, span.start).repeat(isSpacious ? blankLines + 1 : 1) + indent
    : separator;
  const item = span.listed ? code.replace(/,\s*$/, "") : withoutKeyword(code, span === own ? group : undefined);
  const comma = span.listed ? "," : "";
  // What follows on the same line stays there: a comma, and a comment.
  const [rest = "", ownComma = ""] =
    /^(\s*,)?(?:[ \t]*(?:(?:\/\/|# ).*|\/\*.*?\*\/(?=[ \t]*[\r\n])))?/.exec(text.slice(span.end)) ?? [];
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
  const language = languageOf(file)?.name;
  if (language === "go") return /^\s*\/\//.test(code);
  return (language === "rust" ? /^\s*\/(?:\/\/|\*\*)/ : /^\s*\/\*\*/).test(code);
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

function isBlank(text: string): boolean {
  return text.trim() === "";
}
