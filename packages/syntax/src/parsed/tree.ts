import type { Parser, TreeCursor } from "web-tree-sitter";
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

const punctuation = new Set(["(", ")", "[", "]", "{", "}", ",", ".", ":", ";", "\n"]);
const leaf: readonly Node[] = [];

/** Every question to a node crosses into WASM, so one cursor walk asks each once, and readers work on the copy. */
export function parseTree(parser: Parser, text: string, offset = 0): Tree {
  const tree = parser.parse(text);
  if (!tree) throw new Error("The parser has no grammar.");
  const cursor = tree.walk();
  try {
    return copy(cursor, parser, tree.rootNode.hasError, offset);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, { language }: Parser, broken: boolean, offset: number): Tree {
  const comments: Range[] = [];
  const errors: SyntaxFault[] = [];
  const namedTypes: boolean[] = [];
  const top: Node[] = [];
  const open: Node[][] = [];
  let siblings = top;
  for (;;) {
    const id = cursor.nodeTypeId;
    const type = language?.types[id] || "ERROR";
    namedTypes[id] ??= cursor.nodeIsNamed;
    const named = namedTypes[id];
    if (broken && cursor.nodeIsMissing) {
      errors.push({ at: cursor.startIndex + offset, message: `Expected ${named ? type : `"${type}"`}.` });
    } else if (named || !punctuation.has(type)) {
      const start = cursor.startIndex + offset;
      const end = cursor.endIndex + offset;
      if (type === "ERROR") errors.push({ at: start, message: "Unexpected syntax." });
      if (named && type.endsWith("comment")) comments.push({ start, end });
      else {
        const field = cursor.currentFieldName ?? undefined;
        const children: Node[] | undefined = named && cursor.gotoFirstChild() ? [] : undefined;
        siblings.push({ type, field, start, end, named, children: children ?? leaf });
        if (children) {
          open.push(siblings);
          siblings = children;
          continue;
        }
      }
    }
    while (open.length > 0 && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      siblings = open.pop() as Node[];
    }
    if (open.length > 0) continue;
    // A cursor does not stop at a missing token that the grammar hides, such as a line's end.
    if (broken && errors.length === 0) errors.push({ at: firstFault(cursor) + offset, message: "Unexpected syntax." });
    return { root: top[0] as Node, comments, errors };
  }
}

function firstFault(cursor: TreeCursor): number {
  let node = cursor.currentNode;
  for (let inner: typeof node | undefined = node; inner; inner = node.children.find(({ hasError }) => hasError))
    node = inner;
  return node.startIndex;
}
