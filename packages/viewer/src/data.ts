/** All that the page shows. Paths are relative to the repository's root, with `/`. */
export interface ViewData {
  /** The repository's name. */
  readonly title: string;
  readonly files: readonly string[];
  readonly imports: readonly Import[];
  /** The files of each runtime cycle group. */
  readonly cycles: readonly (readonly string[])[];
  readonly cuts: readonly Cut[];
  readonly hazards: readonly Hazard[];
  /** The ways in which the graph is partial. */
  readonly notes: readonly string[];
}

export type Load = "runtime" | "lazy" | "erased";

export interface Import {
  readonly from: string;
  readonly to: string;
  readonly load: Load;
  readonly line: number;
  readonly statement: string;
}

/** All that one file imports from another at runtime, whose removal helps to break a cycle group. */
export interface Cut {
  readonly from: string;
  readonly to: string;
  /** How, in a sentence. */
  readonly fix: string;
}

/** A use inside a cycle group that runs while modules load. */
export interface Hazard {
  readonly file: string;
  readonly line: number;
  /** The line's source. */
  readonly text: string;
  /** What goes wrong and when, in a sentence. */
  readonly reason: string;
}
