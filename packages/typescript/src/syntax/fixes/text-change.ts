import type { Node } from "typescript/ast";

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function rangeOf(node: Node): Range {
  return { start: node.getStart(), end: node.end };
}

/** Replaces a range of a file's text. */
export interface TextChange {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function insertion(offset: number, text: string): TextChange {
  return { start: offset, end: offset, text };
}
