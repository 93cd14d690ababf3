import type { TextRange } from "@rie/model";

/** Parts of a file's text on one line, without comments, and with `…` for each function's body. */
export class Excerpts {
  readonly #text: string;
  readonly #holes: (readonly [start: number, end: number, filling: string])[];

  constructor(text: string, comments: readonly TextRange[], functionBodies: readonly TextRange[]) {
    this.#text = text;
    this.#holes = [
      ...comments.map(([start, end]) => [start, end, " "] as const),
      ...functionBodies.map(([start, end]) => [start, end, text[start] === "{" ? "{…}" : "…"] as const),
    ].sort(([a], [b]) => a - b);
  }

  /** An excerpt that is cut to `longest` ends in `…`. */
  of(start: number, end: number, longest: number): string {
    let written = "";
    let at = start;
    for (let next = this.#firstFrom(start); next < this.#holes.length; next++) {
      const [from, to, filling] = this.#holes[next] ?? [end, end, ""];
      if (from >= end) break;
      // What is asked for may itself be a body.
      if (from < at || (from === start && filling !== " ")) continue;
      written += this.#text.slice(at, from) + filling;
      at = to;
    }
    const line = joined(written + this.#text.slice(at, Math.max(at, end)));
    return line.length > longest ? `${line.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}…` : line;
  }

  #firstFrom(offset: number): number {
    let [low, high] = [0, this.#holes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#holes[middle]?.[0] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Undoes a formatter's line breaks. The members of a type that only line ends part get a semicolon. */
function joined(text: string): string {
  const [first = "", ...rest] = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const parts = [first];
  let braces = openBraces(first);
  for (const line of rest) {
    const before = parts.pop() ?? "";
    const closes = /^[)\]>]/.test(line);
    const isTight = closes || /[([<]$/.test(before) || /^\??\.\w/.test(line);
    const isNextMember =
      braces > 0 && /[\w\]>"')}]$/.test(before) && !/^@|=>$/.test(before) && /^(?:readonly )?[\w$]+\??:/.test(line);
    const gap = isNextMember ? "; " : " ";
    parts.push(closes ? before.replace(/,$/, "") : before, isTight ? "" : gap, line);
    braces += openBraces(line);
  }
  return parts.join("");
}

function openBraces(line: string): number {
  return line.split("{").length - line.split("}").length;
}
