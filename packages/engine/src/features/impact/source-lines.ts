// What only the text tells: the index holds no comments, and nothing of lines that were taken out.
import { type LineMap, range } from "@rie/model";
import type { Hunk } from "./hunk-seeds.ts";

const comment = /^\s*(?:$|\/\/|\/\*(?!.*\*\/\s*\S))/;
/** A comment that tells a compiler what to do. */
const directive = /^\s*\/\/(?:go:|export )|@jsx/;
const commentGoesOn = /^\s*\*(?:\s|\/\s*$|$)/;
const declaration =
  /^(?:import(?!\s*["'(.])|export|declare|abstract|async|function|class|interface|type|enum|const|let|var)\b/;
const importWords = new Set(["import", "export", "type", "from", "as", "require", "default", "with"]);

export function isCode(text: string): boolean {
  return directive.test(text) || (!comment.test(text) && !commentGoesOn.test(text));
}

/** A line that starts with a star may also go on with a product, or be part of a template. */
export function isCodeAt(lines: LineMap, line: number): boolean {
  if (directive.test(lines.textOf(line))) return true;
  let first = line;
  while (first > 1 && commentGoesOn.test(lines.textOf(first))) first--;
  return first === line ? !comment.test(lines.textOf(line)) : !lines.textOf(first).includes("/*");
}

/** Whether a hunk opens or closes a block comment, which changes the meaning of lines that it does not touch. */
export function movesCommentEdge(lines: LineMap, { after, written, removed }: Hunk): boolean {
  const opened = (text: string): number =>
    (text.match(/^\s*\/\*/gm) ?? []).length - (text.match(/^\s*(?:\/?\*.*)?\*\//gm) ?? []).length;
  return opened(written > 0 ? lines.textOf(after + 1, after + written) : "") !== opened(removed.join("\n"));
}

/** Whether the place after a line lies in a string of several lines, where an empty line or `//` is text. */
export function isInLongString(lines: LineMap, after: number): boolean {
  const code = after === 0 ? [] : lines.textOf(1, after).split("\n").filter(isCode);
  return (code.join("\n").match(/"""|'''|(?<!\\)`/g) ?? []).length % 2 === 1;
}

const declaredName =
  /^(?:[\w()]+ )*?(?:const|let|var|val|static(?= [A-Z_]+:)|function\*?|type|enum|interface|struct|trait|object|record|class) (\w+)|\b(?:def|fn|fun|func(?: \(.*?\))?) (\w+)|^(\w+)(?::.*)? = /;

/** The names that some lines declare or import, in any language. Locals are left out. */
export function namesDeclaredIn(lines: readonly string[]): { declared: string[]; imported: string[] } {
  const code = lines.filter(isCode).join("\n");
  const imports =
    code.match(/^(?:import|from|(?:pub )?use)\b(?:[^\n{(]*[{(][^})]*)?.*|^(?:const|let|var) [{[][^=]*/gm) ?? [];
  const bound = imports.join("\n").replace(/^from \S+|\w+(?:\.|::)(?=.*;$)|^(?:pub )?use|^(?:const|let|var)/gm, "");
  return {
    declared: code.split("\n").flatMap((text) => declaredName.exec(text)?.slice(1).find(Boolean) ?? []),
    imported: [...namesIn(bound)],
  };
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

/** The lines of code that spell one of some names. */
export function linesSpelling(lines: LineMap, names: ReadonlySet<string>): number[] {
  return range(1, lines.count).filter(
    (line) => [...namesIn(lines.textOf(line))].some((name) => names.has(name)) && isCodeAt(lines, line),
  );
}
