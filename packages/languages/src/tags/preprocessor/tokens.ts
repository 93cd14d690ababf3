import type { Range } from "../../syntax/parsed-file.ts";

/** A token of a language with a preprocessor. A directive is one, and a comment is none. */
export interface Token extends Range {
  readonly type: "directive" | "word" | "literal" | "sign";
  readonly text: string;
}

const token = new RegExp(
  [
    String.raw`//(?:\\\r?\n|.)*|/\*[^]*?(?:\*/|(?![^]))`,
    String.raw`(?<directive>#(?<=^[ \t\uFEFF]*#)(?:/\*[^]*?(?:\*/|(?![^]))|"(?:\\.|[^"\\\n])*"|//.*|\\\r?\n|.)*)`,
    String.raw`(?<literal>(?:u8|[uUL])?R"(?<fence>[^\s()]{0,16})\([^]*?\)\k<fence>"|@\$?"(?:""|[^"])*"|"""[^]*?"""|"(?:\\\r\n|\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\d(?:'?[\w.])*)`,
    String.raw`(?<word>[A-Za-z_$\u00c0-\ud7ff][\w$\u00c0-\ud7ff]*)`,
    String.raw`(?<sign>::|->|\S)`,
  ].join("|"),
  "gm",
);
const types = ["word", "sign", "literal", "directive"] as const;

export function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, index: start, groups } of code.matchAll(token)) {
    const type = types.find((one) => groups?.[one] !== undefined);
    if (type) tokens.push({ type, text, start, end: start + text.length });
  }
  return tokens;
}

/** A text with spaces for some ranges, which may overlap. Every character keeps its offset and its line. */
export function blanked(text: string, ranges: readonly Range[]): string {
  const parts: string[] = [];
  let at = 0;
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (end <= at) continue;
    const from = Math.max(at, start);
    parts.push(
      text.slice(at, from),
      text.slice(from, end).replace(/[^\r\n]+/g, (line) => " ".repeat(line.length)),
    );
    at = end;
  }
  return parts.join("") + text.slice(at);
}

/** The ranges in which a prepared text lacks what was written. */
export function blankedIn(written: string, prepared: string): Range[] {
  const ranges: { start: number; end: number }[] = [];
  let isOpen = false;
  for (let at = 0; at < written.length; at++) {
    const code = prepared.charCodeAt(at);
    if (code > 32) isOpen = false;
    else if (written.charCodeAt(at) > 32) {
      if (isOpen) (ranges.at(-1) as { end: number }).end = at + 1;
      else ranges.push({ start: at, end: at + 1 });
      isOpen = true;
    }
  }
  return ranges;
}
