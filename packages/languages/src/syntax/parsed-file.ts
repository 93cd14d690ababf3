import type { Heading, ImportForm, Load, SymbolKind } from "@rie/model";
import type { Expression, Use } from "./expression.ts";

/** All that one file's tree tells, in terms that every language shares. It is plain data, so that it can be stored. */
export interface ParsedFile {
  readonly outline: Outline;
  readonly uses: readonly Use[];
  readonly comments: readonly Range[];
  readonly errors: readonly SyntaxFault[];
}

/** The part that other files' names are resolved against. Scopes and declarations are known by their positions here. */
export interface Outline {
  readonly file: string;
  /** The first is the file's. */
  readonly scopes: readonly Scope[];
  readonly declarations: readonly Declaration[];
  readonly imports: readonly Import[];
  /** What else the language's rules need, such as the package's name. No offsets. */
  readonly facts: Readonly<Record<string, readonly string[]>>;
  /** The file's own documentation. */
  readonly doc: Range | undefined;
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface SyntaxFault {
  readonly at: number;
  readonly message: string;
  /** Of the text that the parser has passed over. */
  readonly end?: number;
}

export interface Scope {
  /** What a `module` or a `type` declares can be reached from outside. What a `function` or `block` does cannot. */
  readonly kind: "module" | "type" | "function" | "block";
  readonly parent: number | undefined;
  /** The declaration whose inside it is. */
  readonly owner: number | undefined;
}

/** Whatever binds a name: symbols, and also locals, parameters and imports. */
export interface Declaration {
  readonly id: number;
  readonly name: string;
  /** A struct is a `class` and a trait an `interface`. An `attachment` adds members and bases to its `type`. */
  readonly kind: SymbolKind | "import" | "attachment";
  /** Where the name stands. */
  readonly at: number;
  readonly scope: number;
  inner?: number;
  /** Set for a symbol: the whole declaration, from its first decorator or modifier. */
  span?: Range;
  signature?: string;
  /** Where a symbol's differs from the plain one. By default its bases are the names in `bases`. */
  heading?: Partial<Heading> | undefined;
  doc?: Range | undefined;
  /** A symbol's `Owner.name`, and its owner. The builder gives them. */
  key?: string;
  parent?: number | undefined;
  exported?: boolean;
  static?: boolean;
  /** Whether it is one symbol with its namesakes in the scope. Otherwise each gets a number. */
  merges?: boolean;
  /** The declared type, or a function's result. */
  type?: Expression | undefined;
  /** What a variable is given, or an alias stands for. */
  value?: Expression | undefined;
  /** Supertypes and embedded types, or a type parameter's bounds. */
  bases?: readonly Expression[];
  parameters?: readonly Parameter[];
  /** Names that lead to its type parameters, in the order of the arguments. */
  typeParameters?: readonly Expression[];
  isTypeParameter?: boolean;
  /** Of an import: its position among the file's. */
  entry?: number;
  space?: string;
  /** For a name that is bound in order: the offset from which it is. Without one, it is bound in all its scope. */
  from?: number;
  /** Where a name outlives its block: the end of the code that surely runs after it, and where its loops start. */
  until?: number | undefined;
  loops?: readonly number[] | undefined;
  /** What else the language's rules need, such as modifiers. No offsets. */
  marks?: readonly string[];
}

export interface Parameter {
  readonly name: string;
  readonly type: Expression | undefined;
  readonly optional?: boolean;
  readonly rest?: boolean;
  /** Where an argument can be passed in two ways: the only one that it allows. */
  readonly by?: "position" | "keyword" | undefined;
}

/** One imported name. Those of a statement share its range. */
export interface Import extends Range {
  /** The module or package, as written. Empty when it is computed. */
  readonly specifier: string;
  /** The name taken from it, or `*`. Absent when the module itself is imported. */
  readonly name?: string | undefined;
  /** Where that name stands. */
  readonly at?: number | undefined;
  readonly scope: number;
  readonly load: Load;
  readonly form: ImportForm;
  /** The name under which this file offers it again. */
  exportedAs?: string;
  readonly marks?: readonly string[];
}
