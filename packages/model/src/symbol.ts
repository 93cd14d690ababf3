export const symbolKinds = [
  "function",
  "class",
  "interface",
  "type",
  "enum",
  "enum_member",
  "namespace",
  "variable",
  "method",
  "property",
  "accessor",
  "constructor",
  "component",
] as const;

export type SymbolKind = (typeof symbolKinds)[number];

/** Whether a symbol of this kind is one piece of code, whatever it declares inside. */
export function isFunctionKind(kind: string): boolean {
  return kind === "function" || kind === "method" || kind === "accessor" || kind === "constructor";
}

/** Holds no line, so an edit in one file leaves other files' references valid. */
export interface SymbolId {
  readonly file: string;
  /** `Owner.name`, with `@1`, `@2` or a test's title where a file would have the key twice. */
  readonly key: string;
}

/** What a declaration says of itself besides its name. */
export interface Heading {
  readonly visibility: Visibility;
  /**
   * Its other keywords, such as `abstract` and `operator`. Also what its form tells: `record`, `annotation`, `macro`, `prototype`,
   * `test` for a test among other code, `prop`, `event` and `slot` in a component, and `alias` for `const join = path.join`.
   */
  readonly modifiers: readonly string[];
  /** The dotted names of its decorators or annotations, without `@`. */
  readonly decorators: readonly string[];
  /** The names of its supertypes, those of libraries too. What a mixin is given counts, and so does a metaclass. */
  readonly bases: readonly string[];
}

/**
 * `internal` is Kotlin's, and Java's default. `unexported` is what a library keeps from its users without `private`:
 * a lower-case name in Go, a leading underscore in Python, and all but a plain `pub` in Rust.
 */
export type Visibility = "public" | "protected" | "internal" | "unexported" | "private";

/** That of most symbols. */
export const plainHeading: Heading = { visibility: "public", modifiers: [], decorators: [], bases: [] };

export interface SymbolFact extends SymbolId, Heading {
  readonly name: string;
  readonly kind: SymbolKind;
  /** The name of the innermost named container. */
  readonly owner: string | undefined;
  /** That container's key. */
  readonly parent: string | undefined;
  /** The line of the name. */
  readonly line: number;
  /** Where the name starts on that line, in UTF-16 units from 1. Without a name, where the declaration starts. */
  readonly column: number;
  /** First and last line of each declaration. Neighbouring overloads share one span. */
  readonly spans: readonly (readonly [number, number])[];
  /** For display only. What code needs to know is a field. */
  readonly signature: string;
  readonly static: boolean;
  /** The names under which its own file exports it. */
  readonly exportedAs: readonly string[];
}

/** A key without what tells it from its namesakes: a number as in `write@2`, or a test's title as in `App@adds-an-item`. */
export function baseKey(key: string): string {
  return key.replace(/(?<=[^.])@[\p{L}\p{N}-]+$/u, "");
}

/** `path#Owner.name`, as results print it. */
export function symbolName({ file, key }: SymbolId): string {
  return `${file}#${key}`;
}
