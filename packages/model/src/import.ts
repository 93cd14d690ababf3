/** `runtime` runs when the file loads, `lazy` when some code asks for it, and `erased` never: the compiler drops it. */
export type Load = "runtime" | "lazy" | "erased";

/** One import statement or call that joins two source files. */
export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly load: Load;
  readonly line: number;
  readonly statement: string;
  /** The imported names, with `default` and `*` for those forms. */
  readonly names: readonly string[];
  /** The names that survive emit. */
  readonly runtime_names: readonly string[];
  /** The first use that makes the compiler keep the import. */
  readonly value_use?: { readonly line: number; readonly text: string };
}

export interface ImportFact extends Omit<Edge, "to"> {
  readonly specifier: string;
  readonly form: ImportForm;
  readonly target: ImportTarget;
  readonly exposure: Exposure;
  /** Set when the module is handed on as a whole, so that any export may be used without being named. */
  readonly escapes?: true;
  /** The imported names that the file exports again, each with its name there. */
  readonly exported?: readonly (readonly [imported: string, as: string])[];
}

/** A `use` is no statement: it is the first use of a name that needs no import, as in one Go or Java package. */
export type ImportForm =
  "import" | "export" | "export-star" | "require" | "dynamic" | "import-type" | "jsx-runtime" | "use";

export type ImportTarget =
  /**
   * `types` is the declaration file that the compiler read in place of a JavaScript `file`. With `built`, the
   * specifier names the file's build output, where the compiler does not find the file.
   */
  | { readonly kind: "source"; readonly file: string; readonly types?: string; readonly built?: true }
  | { readonly kind: "package"; readonly name: string; readonly installed: boolean }
  /** `paths` are the places where the asset would be found. */
  | { readonly kind: "asset"; readonly paths: readonly string[] }
  /** Code that exists but is ignored, skipped, or outside the root. */
  | { readonly kind: "unindexed"; readonly file: string }
  | { readonly kind: "unresolved"; readonly cause: UnresolvedCause; readonly paths: readonly string[] }
  /** The specifier is an expression. */
  | { readonly kind: "computed" };

export type UnresolvedCause = "missing-file" | "needs-extension" | "missing-alias" | "not-exported";

/**
 * How far a change in the imported file travels: to this file's `bodies` only, into its declared `types`,
 * or on through an `alias` that this file exports.
 */
export type Exposure = "bodies" | "types" | "alias";
