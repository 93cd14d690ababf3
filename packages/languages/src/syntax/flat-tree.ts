import type { TreeCursor, Tree as WasmTree } from "web-tree-sitter";
import type { Grammar } from "./grammar.ts";
import type { Range, SyntaxFault } from "./parsed-file.ts";
import type { Node, Tree } from "./tree.ts";

/** A tree as it can pass between threads at no cost. */
export interface FlatTree {
  /** For each node in source order: its depth, the ids of its kind and its field, its start and its end. */
  readonly nodes: Int32Array<ArrayBuffer>;
  readonly errors: readonly SyntaxFault[];
}

const numbersPerNode = 5;
const leaf: readonly Node[] = [];

/** Every question to a node crosses into WASM, so one cursor walk asks each once, and readers work on the copy. */
export function parseFlat(grammar: Grammar, text: string): FlatTree {
  const parsed = grammar.parser.parse(text);
  if (!parsed) throw new Error("The parser has no grammar.");
  try {
    const { hasError, descendantCount } = parsed.rootNode;
    const cursor = parsed.walk();
    const tree = flatten(cursor, grammar, descendantCount, hasError);
    cursor.delete();
    // A cursor does not stop at a missing token that the grammar hides, such as a line's end.
    if (!hasError || tree.errors.length > 0) return tree;
    return { ...tree, errors: [{ at: firstFault(parsed), message: "Unexpected syntax." }] };
  } finally {
    parsed.delete();
  }
}

/** `offset` is where the parsed text stands in its file. */
export function unflatten({ nodes, errors }: FlatTree, { kindOf, fields }: Grammar, offset = 0): Tree {
  const comments: Range[] = [];
  const siblings: Node[][] = [[]];
  for (let at = 0; at < nodes.length; at += numbersPerNode) {
    const depth = nodes[at] as number;
    const { type, named, isComment } = kindOf(nodes[at + 1] as number);
    const field = fields[nodes[at + 2] as number];
    const start = (nodes[at + 3] as number) + offset;
    const end = (nodes[at + 4] as number) + offset;
    const isParent = at + numbersPerNode < nodes.length && (nodes[at + numbersPerNode] as number) > depth;
    const children: Node[] | undefined = isParent ? [] : undefined;
    if (children) siblings[depth + 1] = children;
    if (isComment) comments.push({ start, end });
    else siblings[depth]?.push({ type, field, start, end, named, children: children ?? leaf });
  }
  const root = siblings[0]?.[0] as Node;
  return { root, comments, errors: errors.map(({ at, message }) => ({ at: at + offset, message })) };
}

function flatten(cursor: TreeCursor, { kindOf }: Grammar, count: number, broken: boolean): FlatTree {
  const nodes = new Int32Array(count * numbersPerNode);
  const errors: SyntaxFault[] = [];
  let filled = 0;
  let depth = 0;
  do {
    const id = cursor.nodeTypeId;
    const { type, named, isComment, isPunctuation } = kindOf(id);
    if (broken && cursor.nodeIsMissing) {
      errors.push({ at: cursor.startIndex, message: `Expected ${named ? type : `"${type}"`}.` });
    } else if (!isPunctuation) {
      if (broken && type === "ERROR") errors.push({ at: cursor.startIndex, message: "Unexpected syntax." });
      nodes[filled++] = depth;
      nodes[filled++] = id;
      nodes[filled++] = cursor.currentFieldId;
      nodes[filled++] = cursor.startIndex;
      nodes[filled++] = cursor.endIndex;
      if (named && !isComment && cursor.gotoFirstChild()) {
        depth++;
        continue;
      }
    }
    for (; depth > 0 && !cursor.gotoNextSibling(); depth--) cursor.gotoParent();
  } while (depth > 0);
  return { nodes: nodes.subarray(0, filled), errors };
}

function firstFault({ rootNode }: WasmTree): number {
  let node = rootNode;
  for (let inner: typeof node | undefined = node; inner; inner = node.children.find(({ hasError }) => hasError))
    node = inner;
  return node.startIndex;
}
