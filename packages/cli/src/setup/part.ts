/** One thing that `rie init` puts in a file. It only ever inserts, so that taking it out again can be exact. */
export interface Part {
  /** Relative to the root. */
  readonly file: string;
  readonly title: string;
  readonly executable?: boolean;
  /** What to insert in a text, which is empty for a new file. Nothing, when the file has such a part already. */
  insertion(text: string): Insertion | undefined;
  /** The text without such a part, whoever has changed it since. */
  without(text: string): string;
  /** Whether a text that has lost the part holds nothing else. */
  isBare(text: string): boolean;
}

export interface Insertion {
  readonly at: number;
  readonly text: string;
}

export function lineEndOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? "\n";
}

export function lineOf(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
