/**
 * A file's code, reduced to how it builds values and hands them around, in one form for all languages. It is made
 * when a question needs it, and never stored. Each `at` is an offset in the file: that of the name, where there is one.
 */
export type Sketch = readonly Term[];

export type Term =
  | { readonly kind: "text"; readonly value: string }
  /** A regular expression. */
  | { readonly kind: "pattern"; readonly source: string }
  /** A template, or `+` on texts or lists. */
  | { readonly kind: "join"; readonly parts: readonly Term[] }
  | { readonly kind: "name"; readonly name: string; readonly at: number }
  | { readonly kind: "member"; readonly of: Term; readonly name: string; readonly at: number }
  | { readonly kind: "index"; readonly of: Term; readonly key: Term; readonly at: number }
  | CallTerm
  | { readonly kind: "list"; readonly items: readonly Term[] }
  | { readonly kind: "spread"; readonly of: Term }
  | { readonly kind: "record"; readonly fields: readonly Field[]; readonly type?: Term | undefined }
  | FunctionTerm
  | ClassTerm
  /** A module, or one name of it. The name `=` stands for what `require` gives. */
  | { readonly kind: "import"; readonly specifier: string; readonly name?: string | undefined; readonly at: number }
  /** An import by its dotted name, where only the index's references can tell that it leads to a source. */
  | { readonly kind: "library"; readonly name: string }
  /** Makes all of a module's names visible, or passes them on. */
  | { readonly kind: "wildcard"; readonly of: Term }
  /** A value of which only the declared type is known. */
  | { readonly kind: "typed"; readonly type: Term }
  /** With `ordered`, the first that is there, as by `??`. */
  | { readonly kind: "either"; readonly options: readonly Term[]; readonly ordered?: boolean }
  | Definition
  | { readonly kind: "assign"; readonly target: Term; readonly value: Term }
  | { readonly kind: "return"; readonly value: Term }
  /** Has the value of its last term. */
  | { readonly kind: "block"; readonly body: readonly Term[] }
  /** Code that may not run. */
  | { readonly kind: "branch"; readonly body: readonly Term[] }
  /** `each` takes an item as its parameter. */
  | { readonly kind: "loop"; readonly over: Term; readonly each: FunctionTerm }
  /** Anything else, with the terms inside it. */
  | { readonly kind: "other"; readonly parts: readonly Term[] };

/** Without a name, it spreads its value. */
export type Field = readonly [name: string | undefined, value: Term];

export interface CallTerm {
  readonly kind: "call";
  readonly callee: Term;
  readonly args: readonly Term[];
  readonly named?: readonly Field[];
  readonly at: number;
}

/** A module's export is defined under `exportName`. */
export interface Definition {
  readonly kind: "define";
  readonly name: string;
  readonly value: Term;
  readonly at: number;
  /** Its name is not in scope, as that of a method which stands apart from its type. */
  readonly detached?: boolean;
}

export interface FunctionTerm {
  readonly kind: "function";
  readonly name?: string | undefined;
  readonly at: number;
  readonly end: number;
  /** What a method calls its object. */
  readonly receiver?: string | undefined;
  readonly parameters: readonly Parameter[];
  readonly decorators?: readonly Term[];
  readonly body: readonly Term[];
}

export interface Parameter {
  readonly name: string;
  readonly type?: Term | undefined;
  readonly fallback?: Term | undefined;
}

export interface ClassTerm {
  readonly kind: "class";
  readonly name: string;
  readonly at: number;
  readonly bases: readonly Term[];
  readonly decorators: readonly Term[];
  /** A constructor has the name `constructor`. */
  readonly members: readonly Definition[];
}

export const unknownTerm: Term = { kind: "other", parts: [] };

export function exportName(name: string): string {
  return `export ${name}`;
}
