/** Lines of a text, counted from 1. Only LF, CRLF and CR end a line, as in editors and git. */
export class LineMap {
  readonly #text: string;
  readonly #starts: number[] = [0];

  constructor(text: string) {
    this.#text = text;
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.#starts.push(lineEnd.lastIndex);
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
