/** The files that a tool works on. Nothing names one of them, so no link breaks when it leaves. */
export interface FileSet {
  /** The config, and the place in it. */
  readonly from: string;
  readonly start: number;
  /** What stands between the config and a file in a sentence, such as "publishes". */
  readonly does: string;
  /** Of any path. Nothing, where that cannot be told. */
  has(file: string): boolean | undefined;
  /** Whether something breaks without a file. `if used`: only when another file of the set needs it. */
  matters(file: string, text: string): boolean | "if used";
}
