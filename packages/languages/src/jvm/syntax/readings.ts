import { type Expression, headOf, unknown } from "../../syntax/expression.ts";
import { type Node, namedChildren } from "../../syntax/tree.ts";

/** Reads any node. `expected` is a value of the type that its place asks for. */
export type Read = (node: Node | undefined, expected?: Expression) => Expression;

/** How one type of node is read. An expression or a type gives its value. */
export type Reading<Walk> =
  | ((walk: Walk, node: Node, expected?: Expression) => Expression | undefined)
  | ((walk: Walk, node: Node, expected?: Expression) => void);

/** A node of a type that has no reading is searched for those that have one. */
export function dispatch<Walk extends { readonly read: Read }>(
  groups: readonly Record<string, Reading<Walk>>[],
): (walk: Walk, ...rest: Parameters<Read>) => Expression {
  const readings = new Map(groups.flatMap((group) => Object.entries(group)));
  return (walk, node, expected) => {
    if (!node?.named) return unknown;
    const reading = readings.get(node.type);
    if (reading) return reading(walk, node, expected) ?? unknown;
    for (const part of node.children) walk.read(part);
    return unknown;
  };
}

export function written(target: Expression): Expression {
  const head = headOf(target);
  if (head) head.role = "write";
  return target;
}

/** Reads all that a node holds, and gives the last one's value. */
export function readLast({ read }: { readonly read: Read }, node: Node, expected?: Expression): Expression | undefined {
  return namedChildren(node)
    .map((part) => read(part, expected))
    .at(-1);
}
