import type { Range, SyntaxFault } from "./parsed-file.ts";

/** A node of a tree-sitter tree, copied out of WASM. Offsets are in UTF-16 units. */
export interface Node extends Range {
  readonly type: string;
  /** The grammar's name for its place in its parent. */
  readonly field: string | undefined;
  /** Without comments, brackets and separators. Keywords and operators are there, with their text as `type`. */
  readonly children: readonly Node[];
  /** False for a keyword or an operator. */
  readonly named: boolean;
}

export interface Tree {
  readonly root: Node;
  readonly comments: Range[];
  readonly errors: SyntaxFault[];
}

export function child(node: Node | undefined, field: string): Node | undefined {
  return node?.children.find((one) => one.field === field);
}

export function childrenIn(node: Node | undefined, field: string): Node[] {
  return node?.children.filter((one) => one.field === field) ?? [];
}

export function childOfType(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((one) => one.type === type);
}

export function namedChildren(node: Node | undefined): Node[] {
  return node?.children.filter((one) => one.named) ?? [];
}
