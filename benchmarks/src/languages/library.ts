/** A real library in one language, and what that language's own tools say of it. */
export interface Library {
  readonly language: string;
  /** With its version. */
  readonly name: string;
  /** Fetches it from its registry unless it is there, and returns its root. */
  layOut(directory: string): string | Promise<string>;
  truth(root: string, directory: string): Truth | Promise<Truth>;
}

/** A library whose own build or tests can judge an edit. */
export interface Buildable extends Omit<Library, "truth"> {
  /** The files that are edited. */
  readonly sources: RegExp;
  /** For a copy at `root`, where it is run. It writes nothing there that RIE would read. */
  build(root: string, directory: string): Command;
}

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** Paths are relative to the root. Only what stands in `files` is judged. */
export interface Truth {
  readonly files: readonly string[];
  readonly edges: readonly (readonly [from: string, to: string])[];
  readonly calls: readonly TrueCall[];
}

/** Each line is that of a name: the called one, and the declared one. */
export interface TrueCall {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly target: { readonly file: string; readonly line: number } | "external";
}
