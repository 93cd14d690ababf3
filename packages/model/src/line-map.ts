import type { Traits } from "./language.ts";

/** Lines of a file's text, counted from 1 as the tools of its language count them. */
export class LineMap {
  readonly #text: string;
  readonly #starts: number[] = [0];

  constructor(text: string, traits?: Traits) {
    this.#text = text;
    const plain = withLineFeeds(text, traits);
    for (let end = plain.indexOf("\n"); end >= 0; end = plain.indexOf("\n", end + 1)) this.#starts.push(end + 1);
  }

  get text(): string {
    return this.#text;
  }

  get count(): number {
    return this.#starts.length;
  }

  lineAt(offset: number): number {
    let low = 1;
    let high = this.#starts.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.#text.length;
  }

  /** Whole lines as they are written, with their ends. */
  textOf(first: number, last = first): string {
    return this.#text.slice(this.startOf(first), this.startOf(last + 1));
  }

  /** One line without its end. */
  contentOf(line: number): string {
    const text = this.textOf(line);
    return line < this.count ? text.slice(0, text.endsWith("\r\n") ? -2 : -1) : text;
  }

  /** A line as evidence: trimmed, and when long, cut to the part around `column`. */
  excerpt(line: number, column = 1): string {
    const text = this.#text.slice(this.startOf(line), this.startOf(line + 1)).trimEnd();
    if (text.trimStart().length <= excerptLength) return text.trimStart();
    const from = Math.max(0, Math.min(column - excerptLength / 2, text.length - excerptLength));
    const lead = text.slice(0, from).trim() === "" ? "" : "…";
    return `${lead}${text.slice(from, from + excerptLength).trim()}${from + excerptLength < text.length ? "…" : ""}`;
  }
}

const excerptLength = 160;

const loneReturn = /\r(?!\n)/g;

/** The text with LF for each line end other than CRLF, so that every character keeps its offset. */
export function withLineFeeds(text: string, { lineEnds = loneReturn }: Traits = {}): string {
  return lineEnds ? text.replace(lineEnds, "\n") : text;
}
