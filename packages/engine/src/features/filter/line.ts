/** Why a line is left out. `other` is what did not fit. */
export type Reason = "progress" | "passing" | "repeats" | "frames" | "blank" | "other";

/** A line of a command's output, which each pass may mark. */
export interface Line {
  readonly text: string;
  dropped?: Reason | undefined;
  /** How often it came, when repeats of it are dropped. */
  times?: number;
  /** How many lines before it were let go early, for lack of room. */
  gap?: number;
}
