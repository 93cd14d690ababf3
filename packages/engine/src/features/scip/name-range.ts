import type { LineMap } from "@rie/model";

/** Line, first column and end column, all from 0. */
type Range = [number, number, number];

const token =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|\[[^\]]*\]|#?(?:[\p{ID_Continue}$]|\\u\{\w+\}|\\u)+|./uy;

/** The range of a name as it is written at a place, with its quotes or brackets. */
export function rangeAt(text: string, lines: LineMap, line: number, column: number, name: string): Range {
  const start = lines.startOf(line) + column - 1;
  const rest = text.slice(start, lines.startOf(line + 1));
  token.lastIndex = 0;
  const written = token.exec(rest)?.[0].length ?? 0;
  // A JSX attribute's name can hold a dash, and a computed name brackets within its brackets.
  const length = rest.startsWith(name) ? Math.max(name.length, written) : written;
  return [line - 1, column - 1, column - 1 + length];
}

/** Some declarations are placed where they start, and spell their name a little later: `private constructor`, `exports.a =`. */
export function definitionRange(text: string, lines: LineMap, line: number, column: number, name: string): Range {
  const start = lines.startOf(line) + column - 1;
  const head = /^[\p{ID_Continue}$. \t=*]*/u.exec(text.slice(start, start + 300))?.[0] ?? "";
  const spelt = [...head.matchAll(/[\p{ID_Continue}$]+/gu)].find(([word]) => word === name);
  return rangeAt(text, lines, line, column + (spelt?.index ?? 0), name);
}
