/** Code that an answer shows. */
export interface Shown {
  readonly file: string;
  /** The keys of the symbols that were shown. Absent when the answer is about the whole file. */
  readonly symbols?: readonly string[] | undefined;
  /** The first and last line of each part that was shown, when it was chosen by its lines. */
  readonly spans?: readonly (readonly [number, number])[] | undefined;
  /** The length of the file's text, when the answer stands in for reading the file whole. */
  readonly insteadOf?: number | undefined;
  /** For an answer that is cached by the file, whether it came from there. */
  readonly cached?: boolean | undefined;
}
