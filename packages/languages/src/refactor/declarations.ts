import { type DeclarationSpan, opensLine, type Refusal, type SymbolFact } from "@rie/model";
import { parseFile } from "../syntax/parse-file.ts";
import type { Declaration, Range } from "../syntax/parsed-file.ts";
import { type RefactorRules, rulesOf } from "./rules.ts";

export async function declarationsOf({ file, key }: SymbolFact, text: string): Promise<DeclarationSpan[]> {
  const [{ outline, comments }, rules] = [await parseFile(file, text), await rulesOf(file)];
  return outline.declarations
    .filter((declaration) => declaration.key === key && declaration.span)
    .map((declaration) => {
      const span = spanOf(declaration, text, comments, rules);
      return rules.spanOf?.(span, declaration, text) ?? span;
    })
    .sort((a, b) => a.start - b.start);
}

export async function removable(symbol: SymbolFact, text: string, code?: string): Promise<DeclarationSpan[] | Refusal> {
  const { file, key, name, kind } = symbol;
  const symbols = (await parseFile(file, text)).outline.declarations.filter(({ span }) => span);
  const own = symbols.filter((declaration) => declaration.key === key);
  const sharer = symbols.find(
    (other) => other.key !== key && own.some(({ span }) => span?.start === other.span?.start),
  );
  if (sharer) return { refused: `${key} shares its declaration with ${sharer.key}. Use replace_text.` };
  const isValue = kind === "variable" || kind === "property";
  const declared = code?.split(/\b(?:def|class)\s+/).filter((rest) => rest.startsWith(name)).length;
  if (own.length === 1 || (!isValue && (declared === undefined || declared > 1))) return declarationsOf(symbol, text);
  const remedy = isValue ? "Use replace_text." : "Give the code of all of them, or use replace_text.";
  return { refused: `${key} is declared in ${own.length} places. ${remedy}` };
}

/** A docstring's lines are no content. */
export async function verbatimRanges(
  file: string,
  text: string,
  start: number,
  end: number,
): Promise<[number, number][]> {
  const parsed = await (await rulesOf(file)).stringsIn?.(file, text);
  if (parsed) return parsed.filter(([from, to]) => from < end && start < to);
  const tokens =
    /\/\/.*|(:\s*\n\s*)?[a-z]?("""|''')[\s\S]*?\2|\br(#*)"[\s\S]*?"\3|`[^`]*`|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\\n])'|#[ !].*/g;
  return [...text.slice(start, end).matchAll(tokens)].flatMap(({ 0: token, 1: beforeDoc, index }) =>
    beforeDoc ? [] : [[start + index, start + index + token.length]],
  );
}

function spanOf(
  declaration: Declaration,
  text: string,
  comments: readonly Range[],
  rules: RefactorRules,
): DeclarationSpan {
  const { doc, kind } = declaration;
  const { start, end } = declaration.span as Range;
  let commentStart = start;
  for (const comment of comments.filter((other) => other.end <= start).reverse()) {
    // A blank line parts a comment from what follows it.
    const between = text
      .slice(comment.start, commentStart)
      .slice(text.slice(comment.start, comment.end).trimEnd().length);
    if (
      !/^[ \t]*\r?\n?[ \t]*$/.test(between) ||
      !opensLine(text, comment.start) ||
      /^(?:#!|\/\/!)/.test(text.slice(comment.start, comment.end))
    )
      break;
    commentStart = comment.start;
  }
  const docStart = doc && doc.start < start ? doc.start : start;
  const place = { start, end, docStart, commentStart: Math.min(commentStart, docStart) };
  if (kind !== "enum_member" && kind !== "property") return place;
  const before = text.slice(0, place.commentStart).trimEnd();
  const isAlwaysListed = kind === "enum_member" || rules.isListed?.(declaration);
  if (!isAlwaysListed && !before.endsWith(",") && !/^\s*,/.test(text.slice(end))) return place;
  const followsComma =
    before.endsWith(",") && !comments.some((one) => one.start < before.length && before.length <= one.end);
  return { ...place, listed: { previousEnd: followsComma ? before.length - 1 : undefined } };
}
