import { isTryStatement, type Node } from "typescript/ast";

/** Whether a `catch` would take what a node throws. */
export function isInTry(node: Node): boolean {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const { parent } = inner;
    if (isTryStatement(parent) && parent.tryBlock === inner && parent.catchClause) return true;
  }
  return false;
}
