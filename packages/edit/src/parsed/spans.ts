import { languageOf } from "@rie/indexer";
import type { Declaration, ParsedFile, Range } from "@rie/languages";
import { parseFile } from "@rie/languages/parser";
import type { SymbolFact } from "@rie/model";
import type { DeclarationSpan } from "@rie/typescript";
import { opensLine } from "../plan/indentation.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import type { Refusal } from "../refusal.ts";

/** Of a file that no compiler reads, as it is now. */
export async function parsedIn(copy: WorkingCopy, file: string): Promise<ParsedFile> {
  return (await parseFile(file, copy.text(file) ?? "")) as ParsedFile;
}

/** Each declaration of a symbol, in source order. */
export async function parsedSpans(copy: WorkingCopy, { file, key }: SymbolFact): Promise<DeclarationSpan[]> {
  const text = copy.text(file) ?? "";
  const { outline, comments } = await parsedIn(copy, file);
  const own = outline.declarations.filter((declaration) => declaration.key === key && declaration.span);
  return own.map((declaration) => spanOf(declaration, file, text, comments)).sort((a, b) => a.start - b.start);
}

/** Why a symbol cannot be taken out, or without `code`, deleted, unless more goes than was named. */
export async function removalFault(
  copy: WorkingCopy,
  { file, key, name, kind }: SymbolFact,
  code?: string,
): Promise<Refusal | undefined> {
  const symbols = (await parsedIn(copy, file)).outline.declarations.filter(({ span }) => span);
  const own = symbols.filter((declaration) => declaration.key === key);
  const sharer = symbols.find(
    (other) => other.key !== key && own.some(({ span }) => span?.start === other.span?.start),
  );
  if (sharer) return { refused: `${key} shares its declaration with ${sharer.key}. Use replace_text.` };
  if (own.length === 1) return undefined;
  const isValue = kind === "variable" || kind === "property";
  const declared = code?.split(/\b(?:def|class)\s+/).filter((rest) => rest.startsWith(name)).length;
  if (!isValue && (code === undefined || (declared ?? 0) > 1)) return undefined;
  const remedy = isValue ? "Use replace_text." : "Give the code of all of them, or use replace_text.";
  return { refused: `${key} is declared in ${own.length} places. ${remedy}` };
}

/** The strings in some code whose lines are content. A docstring's are not. */
export function verbatimIn(code: string): [number, number][] {
  const tokens =
    /\/\/.*|(:\s*\n\s*)?[a-z]?("""|''')[\s\S]*?\2|\br(#*)"[\s\S]*?"\3|`[^`]*`|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\\n])'|#[ !].*/g;
  return [...code.matchAll(tokens)].flatMap(({ 0: token, 1: beforeDoc, index }) =>
    beforeDoc ? [] : [[index, index + token.length]],
  );
}

function spanOf(declaration: Declaration, file: string, text: string, comments: readonly Range[]): DeclarationSpan {
  const { doc, kind, space } = declaration;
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
  const place = { start, end, docStart, commentStart: Math.min(commentStart, docStart), kind: 0 };
  // No bracket closes a Python body, so the comment on its last line is part of it.
  const hasBody = languageOf(file)?.name === "python" && kind !== "variable" && kind !== "property";
  if (hasBody) return { ...place, end: end + (/^[ \t]*#.*/.exec(text.slice(end))?.[0].length ?? 0) };
  if (kind !== "enum_member" && kind !== "property") return place;
  const before = text.slice(0, place.commentStart).trimEnd();
  const isAlwaysListed = kind === "enum_member" || (file.endsWith(".rs") && space === "field");
  if (!isAlwaysListed && !before.endsWith(",") && !/^\s*,/.test(text.slice(end))) return place;
  const followsComma =
    before.endsWith(",") && !comments.some((one) => one.start < before.length && before.length <= one.end);
  return { ...place, listed: { previousEnd: followsComma ? before.length - 1 : undefined } };
}
