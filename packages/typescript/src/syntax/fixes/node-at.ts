import { partitionPoint } from "@rie/model";
import { type Node, type NodeArray, type SourceFile, skipTrivia } from "typescript/ast";
import { isJavaScript, type Parts } from "../nodes.ts";

/** The innermost node at an offset. For a keyword or a bracket, that is the node which it is a part of. */
export function nodeAt(tree: SourceFile, offset: number): Parts {
  const holding = (child: Node | undefined): Node | undefined =>
    child && child.pos <= offset && offset < child.end ? child : undefined;
  const inList = (list: NodeArray<Node>): Node | undefined =>
    holding(list[partitionPoint(list, ({ end }) => end <= offset)]) ??
    // A `@typedef` inside a class becomes a statement before that class, so a list of JavaScript may be out of order.
    (isJavaScript(tree) && list.pos <= offset && offset < list.end ? list.find(holding) : undefined);
  let node: Node = tree;
  for (let inner: Node | undefined = node; inner; ) {
    node = inner;
    inner = node.forEachChild(holding, inList);
  }
  return node as Parts;
}

/** The node itself, or its nearest ancestor, for which `test` holds. */
export function closest(node: Parts, test: (node: Parts) => boolean): Parts | undefined {
  let outer: Parts | undefined = node;
  while (outer && !test(outer)) outer = outer.parent;
  return outer;
}

/** Where a declaration goes on after its decorators and modifiers. */
export function afterModifiers(node: Parts, tree: SourceFile): number {
  const last = node.modifiers?.at(-1);
  return last ? skipTrivia(tree.text, last.end) : node.getStart();
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function rangeOf(node: Node): Range {
  return { start: node.getStart(), end: node.end };
}
