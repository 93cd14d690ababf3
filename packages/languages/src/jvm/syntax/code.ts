import type { Range } from "../../syntax/parsed-file.ts";

const lineOrString = /\/\/.*|"""[\s\S]*?"""+|"(?:\\.|\$\{[^}\n]*\}|[^"\\\n])*"|'(?:\\.[\da-fA-F]*|[^'\\\n])'|`[^`\n]*`/
  .source;
const block = /\/\*[\s\S]*?\*\//.source;
/** Kotlin's comments nest. */
const commentOrString = {
  java: new RegExp(`${block}|${lineOrString}`, "g"),
  kotlin: new RegExp(String.raw`/\*(?:[^*/]+|${block}|\*(?!/)|/)*(?:\*/|$)|${lineOrString}`, "g"),
};

/** A text of the same length, with spaces for each comment and quotes for each string. */
export function codeOf(text: string, language: "java" | "kotlin"): string {
  return text.replace(commentOrString[language], (found) =>
    found[0] === "/" ? blank(found) : '"'.repeat(found.length),
  );
}

export function blank(text: string): string {
  return " ".repeat(text.length);
}

/** The insides of the outermost braces that hold statements, and not a type's members. */
export function bodiesIn(code: string): Range[] {
  const bodies: Range[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (depth > 0) {
      depth += brace === "{" ? 1 : -1;
      if (depth > 0) continue;
      bodies.push({ start, end: index });
    } else if (brace === "{" && !opensType(code.slice(start, index))) depth = 1;
    start = index + 1;
  }
  return bodies;
}

function opensType(before: string): boolean {
  const keywords = before
    .replace(/\([^()]*\)/g, "")
    .match(/(?<![:.])\b(?:class|object|interface|enum|record|fun|va[lr]|init)\b|;/g);
  return /^(?:class|object|interface|enum|record)$/.test(keywords?.at(-1) ?? "");
}
