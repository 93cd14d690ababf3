// What only the text tells: the index holds no comments, and nothing of lines that were taken out.
import type { LineMap } from "@rie/model";

const comment = /^\s*(?:$|\/\/|\/\*(?!.*\*\/\s*\S))/;
const commentGoesOn = /^\s*\*(?:\s|\/\s*$|$)/;
const declaration =
  /^(?:import(?!\s*["'(.])|export|declare|abstract|async|function|class|interface|type|enum|const|let|var)\b/;
const importWords = new Set(["import", "export", "type", "from", "as", "require", "default", "with"]);

export function isCode(text: string): boolean {
  return !comment.test(text) && !commentGoesOn.test(text);
}

/** A line that starts with a star may also go on with a product, or be part of a template. */
export function isCodeAt(lines: LineMap, line: number): boolean {
  let first = line;
  while (first > 1 && commentGoesOn.test(lines.textOf(first))) first--;
  return first === line ? !comment.test(lines.textOf(line)) : !lines.textOf(first).includes("/*");
}

/** Whether some top-level lines of code are whole declarations, which do nothing when the file loads. */
export function onlyDeclares(code: readonly string[]): boolean {
  return code.every((text, at) => declaration.test(text) || (at > 0 && /^[\s)\]}>]/.test(text)));
}

/** The words of some code that could be names, without those of an import's syntax and its specifier. */
export function namesIn(text: string): Set<string> {
  const words = text.replace(/\bfrom\s*["'].*?["']/g, "").match(/[\p{ID_Continue}$]+/gu) ?? [];
  return new Set(words.filter((word) => !importWords.has(word)));
}
