import type { TextRange } from "@rie/model";

/** A place where a text has the same words and signs as a quotation. */
export interface Match {
  readonly start: number;
  readonly end: number;
  /** Those of each line of the quotation that is not blank. */
  readonly lines: readonly (readonly Token[])[];
  /** The comments in it that the quotation leaves out. */
  readonly unseen: readonly TextRange[];
}

export interface Token {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const lineNumber = /^\d+(?:-\d+)?(?:\t|$)/;

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(/[\p{ID_Continue}$]+|\S/gu)].map(({ 0: token, index }) => ({
    text: token,
    start: index,
    end: index + token.length,
  }));
}

/** Both texts as lines. A copy may start after the number of its first line. */
export function withoutLineNumbers(old: string, replacement: string): [string[], string[]] {
  const [before, after] = [old.split(/\r?\n/), replacement.split(/\r?\n/)];
  const isNumbered =
    /^\d+(?:-\d+)?\t/m.test(old) && before.slice(1).every((line) => line === "" || lineNumber.test(line));
  const bare = (lines: string[]): string[] => lines.map((line) => (isNumbered ? line.replace(lineNumber, "") : line));
  return [bare(before), bare(after)];
}

/** The quotation may also lack whole comments, and the comma that ends a list which it has joined into one line. */
export function looseMatches(text: string, quoted: readonly string[], comments: readonly TextRange[]): Match[] {
  const wanted = quoted
    .filter((line) => line.trim() !== "")
    .flatMap((line, row) => tokensOf(line).map((token) => ({ text: token.text, row })));
  const tokens = wanted.length > 0 ? tokensOf(text) : [];
  const commentEnds = new Map(comments);
  const quotesUpTo = (end: number, from: number, next: number): boolean => {
    for (let step = 0; wanted[next + step] && (tokens[from + step]?.start ?? end) < end; step++)
      if (tokens[from + step]?.text !== wanted[next + step]?.text) return false;
    return true;
  };
  const firstFrom = (offset: number, from: number): number => {
    let at = from;
    while ((tokens[at]?.start ?? offset) < offset) at++;
    return at;
  };
  const matchAt = (first: number): Match[] => {
    const lines: Token[][] = [];
    const unseen: TextRange[] = [];
    let at = first;
    for (let next = 0; next < wanted.length; ) {
      const [token, own] = [tokens[at], wanted[next]];
      if (!token || !own) return [];
      const commentEnd = next > 0 ? commentEnds.get(token.start) : undefined;
      if (commentEnd !== undefined && !quotesUpTo(commentEnd, at, next)) {
        unseen.push([token.start, commentEnd]);
        at = firstFrom(commentEnd, at);
        continue;
      }
      const isJoined = wanted[next - 1]?.row === own.row && /^[)\]}]$/.test(own.text);
      if (token.text === own.text) {
        if (!lines[own.row]?.push(token)) lines.push([token]);
        next++;
      } else if (!isJoined || !/^,[ \t]*[\r\n]/.test(text.slice(token.start, tokens[at + 1]?.start))) return [];
      at++;
    }
    return [{ start: tokens[first]?.start ?? 0, end: tokens[at - 1]?.end ?? 0, lines, unseen }];
  };
  return tokens.flatMap((token, at) => (token.text === wanted[0]?.text ? matchAt(at) : []));
}
