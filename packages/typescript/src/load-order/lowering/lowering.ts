import type { Identifier, Node } from "typescript/ast";
import type { Code } from "./code.ts";
import type { Request } from "./module-links.ts";

/** How a file is emitted, as far as it bears on what runs at load. */
export interface EmitOptions {
  readonly format: "esm" | "commonjs";
  readonly legacyDecorators: boolean;
  /** Before ES2022, static fields are set after the class has its name. */
  readonly lateStatics: boolean;
  /** Whether a `const enum` is replaced by its values. */
  readonly inlinesEnums: boolean;
  /** The name that JSX calls, under the classic runtime. */
  readonly jsxFactory: string | undefined;
  /** Whether a name in a type is written into decorator metadata. Absent when none is emitted. */
  readonly isMetadata: ((name: Identifier) => boolean) | undefined;
}

/** What the parts of the lowering call each other through. */
export interface Lowering {
  readonly options: EmitOptions;
  expression(node: Node | undefined): Code;
  statement(node: Node | undefined): Code;
  /** Statements in a scope of their own. With `first`, that of a function, which also holds its `var` names. */
  block(statements: Iterable<Node>, first?: { readonly names: readonly string[]; readonly code: Code }): Code;
  requestAt(node: Node, specifier: string): Request;
}
