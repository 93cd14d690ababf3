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
] as const;

export type SymbolKind = (typeof symbolKinds)[number];

/** Holds no line, so an edit in one file leaves other files' references valid. */
export interface SymbolId {
  readonly file: string;
  /** `Owner.name`, with `@1`, `@2` where a file would have the key twice. */
  readonly key: string;
}

export interface SymbolFact extends SymbolId {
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
  readonly signature: string;
  readonly static: boolean;
  /** The names under which its own file exports it. */
  readonly exportedAs: readonly string[];
}

/** `path#Owner.name`, as results print it. */
export function symbolName({ file, key }: SymbolId): string {
  return `${file}#${key}`;
}
