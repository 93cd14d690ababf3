import type { SymbolFact, SymbolKind } from "./symbol.ts";

/** What summaries and compact reading need to know of one file, in any language. */
export interface FileOutline {
  /** In source order, so an owner comes before its members. */
  readonly symbols: readonly OutlineSymbol[];
  readonly imports: readonly OutlineImport[];
  /** The names that other files can import. A whole module that is passed on is `* from ./module`. */
  readonly exports: readonly string[];
  /** In source order. A docstring counts as a comment. */
  readonly comments: readonly TextRange[];
  /** The code that belongs to no symbol. */
  readonly steps: readonly Step[];
  /** The file's docstring. A comment at the top needs no mention. */
  readonly doc?: TextRange | undefined;
  /** The line of the first syntax error. */
  readonly brokenAt?: number | undefined;
}

/** Offsets in UTF-16 units. The end is not part of it. */
export type TextRange = readonly [start: number, end: number];

/** Both lines are part of it. */
export type LineSpan = readonly [first: number, last: number];

export function covers(spans: readonly LineSpan[], line: number): boolean {
  return spans.some(([first, last]) => first <= line && line <= last);
}

/** Both ends are part of it. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** Its key is the one that the index gives it, and its spans take in its decorators. */
export interface OutlineSymbol extends Pick<SymbolFact, "key" | "name" | "parent" | "line" | "spans"> {
  /** A `section` is a heading of a document, with what stands under it. */
  readonly kind: SymbolKind | "section";
  readonly exported: boolean;
  /** The names of its decorators or annotations. */
  readonly decorators?: readonly string[] | undefined;
  /** The names of a function's parameters. */
  readonly parameters?: readonly string[] | undefined;
  /** One for each overload. None when its owner's signature shows it already. */
  readonly declarations: readonly OutlineDeclaration[];
  /** Its docstring. A comment right above it needs no mention. */
  readonly doc?: TextRange | undefined;
}

export interface OutlineDeclaration {
  readonly span: LineSpan;
  /** Whole, on one line, without comments and bodies. */
  readonly signature: string;
  readonly steps: readonly Step[];
}

export interface OutlineImport {
  readonly specifier: string;
  readonly span: LineSpan;
  /** The names that the statement exports again, with `*` for all. */
  readonly passesOn?: readonly string[] | undefined;
}

/** A statement of a body. One that neither steers nor calls has no step, nor has one that declares a symbol. */
export interface Step {
  /** A `block` is a call that holds code, such as `describe("a", () => …)`. */
  readonly kind: "branch" | "exit" | "block" | "calls";
  readonly span: LineSpan;
  /** `if (ready)`, `throw`, `describe("a")`. Empty for `calls`. */
  readonly head: string;
  /** For a block that is a test, or a group of them. */
  readonly test?: { readonly title: string; readonly range: TextRange } | undefined;
  /** What it calls outside its head and its inner steps, such as `this.load` and `new Map`. */
  readonly calls: readonly string[];
  readonly inner: readonly Step[];
}

/** Whether a block's head gives a server a route, as `app.get("/users")` does. */
export function isRouteHead(head: string): boolean {
  return /\.(?:get|post|put|patch|delete|head|options|all|use|route)\(["'`]\//.test(head);
}
