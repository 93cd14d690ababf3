import { applyEdit, type DeclarationSpan, indentAt, lineEndAt, type Placement, type Refactor } from "@rie/model";
import type { LanguageService } from "../language-service.ts";
import {
  type DeclarationSyntax,
  declarationSpans,
  kindsStartingIn,
  verbatimRanges,
} from "../syntax/editing/edit-spans.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";

/** What the edits of whole declarations ask of a file's tree. */
export function declarationQueries(
  parse: LanguageService["parse"],
): Pick<Refactor, "symbolsIn" | "declarationsOf" | "removable" | "verbatimRanges"> {
  return {
    symbolsIn: async (file, text) => readTypeScript(await parse(file, text), file).symbols,
    declarationsOf: async ({ file, key }, text) =>
      declarationSpans(await parse(file, text), key).map((span) => withPlacement(text, span)),
    async removable({ file, key }, text, code) {
      let spans = declarationSpans(await parse(file, text), key);
      const [first] = spans;
      // Of a getter and a setter, or a type and a constant of one name, those go that the code declares anew.
      if (code !== undefined && first && spans.some(({ kind }) => kind !== first.kind)) {
        const tried = await parse(file, applyEdit(text, { ...first, text: code }));
        const kinds = kindsStartingIn(tried, first.start, first.start + code.length);
        if (spans.some(({ kind }) => kinds.has(kind))) spans = spans.filter(({ kind }) => kinds.has(kind));
      }
      if (code !== undefined && spans[0]?.statement?.isPattern)
        return { refused: `${key} is declared by destructuring, and has no declaration of its own. Use replace_text.` };
      return spans.map((span) => withPlacement(text, span));
    },
    verbatimRanges: async (file, text, start, end) =>
      /`|\\[\r\n]/.test(text.slice(start, end)) ? verbatimRanges(await parse(file, text), start, end) : [],
  };
}

/** One declarator of several is replaced where it stands. If the code has other keywords, the statement is split around it. */
function withPlacement(text: string, { statement, ...span }: DeclarationSyntax): DeclarationSpan {
  if (!statement) return span;
  const { start, end, listed } = span;
  const head = text.slice(statement.start, statement.headEnd).trimEnd();
  const indent = indentAt(text, statement.start);
  const placementOf = (code: string): Placement => {
    const bare = code.trim();
    const isStatement = /^(?:\/\*\*|(?:export|declare|const|let|var|function|async|class)\s)/.test(bare);
    if (!isStatement || bare.startsWith(`${head} `))
      return { start, end, indent, code: bare.slice(isStatement ? head.length : 0).replace(/[;,]$/, "") };
    const gap = lineEndAt(text, start) + indent;
    const next = /^\s*,\s*/.exec(text.slice(end, statement.end));
    return {
      start: listed?.previousEnd ?? statement.start,
      end: next ? end + next[0].length : statement.end,
      code,
      indent,
      before: listed?.previousEnd === undefined ? "" : `;${gap}`,
      after: next ? `${gap}${head} ` : "",
    };
  };
  return { ...span, statement: { ...statement, placementOf } };
}
