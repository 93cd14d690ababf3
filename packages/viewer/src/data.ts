/** All that the page shows. Paths are relative to the repository's root, with `/`. */
export interface ViewData {
  /** The repository's name. */
  readonly title: string;
  /** The sources. A link may also start or end at another file, such as a manifest or an image. */
  readonly files: readonly string[];
  readonly imports: readonly Import[];
  readonly links: readonly Link[];
  /** The files of each runtime cycle group. */
  readonly cycles: readonly (readonly string[])[];
  readonly cuts: readonly Cut[];
  readonly hazards: readonly Hazard[];
  /** The ways in which the graph is partial. */
  readonly notes: readonly string[];
  /** What else limits the search for cycles and hazards. */
  readonly cycleNotes: readonly string[];
}

export type Load = "runtime" | "lazy" | "erased";

export interface Import {
  readonly from: string;
  readonly to: string;
  readonly load: Load;
  readonly line: number;
  readonly statement: string;
  /** All that it imports, where the statement is too long to be kept whole. */
  readonly names?: readonly string[];
}

/** A load that is no import. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly line: number;
  /** What joins the two, in a sentence. */
  readonly reason: string;
}

/** All that one file imports from another at runtime, whose removal helps to break a cycle group. */
export interface Cut {
  readonly from: string;
  readonly to: string;
  /** How, in a sentence. */
  readonly fix: string;
  /** The imported names that run. */
  readonly names: readonly string[];
  /** The ready edits, each as JSON. */
  readonly edits: readonly string[];
  /** The files of a loop that only this cut breaks. Each imports the next, and the last the first. */
  readonly loop: readonly string[];
}

export interface SourceLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** A use inside a cycle group that runs while modules load. */
export interface Hazard extends SourceLine {
  /** What goes wrong and when, in a sentence. */
  readonly reason: string;
  /** The file that is not ready in time. */
  readonly awaited: string;
  /** The calls that lead from top-level code to the use. */
  readonly calls: readonly SourceLine[];
  /** Some files that nothing else loads, and that load the others in an order that fails. */
  readonly roots: readonly string[];
  /** As a cut's, from the file whose loading runs the use. */
  readonly loop: readonly string[];
  /** The cut that breaks that loop. */
  readonly cut?: Pick<Cut, "from" | "to">;
}
