/** A real library in one language, and what that language's own tools say of it. */
export interface Library {
  readonly language: string;
  /** With its version. */
  readonly name: string;
  /** Fetches it from its registry unless it is there, and returns its root. */
  layOut(directory: string): string | Promise<string>;
  truth(root: string, directory: string): Truth | Promise<Truth>;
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
