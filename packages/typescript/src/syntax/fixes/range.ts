import type { Node } from "typescript/ast";

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function rangeOf(node: Node): Range {
  return { start: node.getStart(), end: node.end };
}
