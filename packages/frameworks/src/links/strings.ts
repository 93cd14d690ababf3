import { isCompilerSource } from "@rie/model";

/** A string literal of a source. Its range lies inside the quotes, and its text is as written. */
export interface Literal {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const quoted = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
const regularExpression = String.raw`(?<=[(,=:[!&|?;]\s{0,8})/(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/`;
const template = String.raw`\x60(?:[^\x60\\]|\\[^])*\x60`;
const inScript = new RegExp(String.raw`//.*|/\*[^]*?\*/|${regularExpression}|(${quoted}|${template})`, "g");
const inPython = new RegExp(`#.*|"""[^]*?"""|'''[^]*?'''|(${quoted})`, "g");

/**
 * The short strings of a script or of Python, outside comments. A parser would take several times as long for a whole
 * repository, and a stray quote misleads this only to the end of its line.
 */
export function stringsIn(file: string, text: string): Literal[] {
  const found: Literal[] = [];
  for (const { 1: literal, index } of text.matchAll(isCompilerSource(file) ? inScript : inPython)) {
    if (literal !== undefined && literal.length < 600)
      found.push({ start: index + 1, end: index + literal.length - 1, text: literal.slice(1, -1) });
  }
  return found;
}

/** The code that leads up to a string's opening quote. */
export function codeBefore(text: string, { start }: Pick<Literal, "start">): string {
  return text.slice(Math.max(0, start - 200), start - 1);
}

export function codeAfter(text: string, { end }: Pick<Literal, "end">): string {
  return text.slice(end + 1, end + 200);
}
