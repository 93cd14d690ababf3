import {
  type ClassDeclaration,
  getTrailingCommentRanges,
  type Node,
  type ObjectLiteralExpression,
  SyntaxKind,
} from "typescript/ast";
import { type Range, rangeOf } from "./node-at.ts";

/** The body of a class or of an object literal. */
export interface MemberList {
  /** Where the declaration or literal starts, and the offsets just inside its braces. */
  readonly start: number;
  readonly inside: Range;
  readonly last: Range | undefined;
  readonly hasTrailingComma: boolean;
  /** Past the last member, its comma and a comment on its line. */
  readonly tail: number;
}

export function memberList(node: Node): MemberList {
  const members =
    node.kind === SyntaxKind.ObjectLiteralExpression
      ? (node as ObjectLiteralExpression).properties
      : (node as ClassDeclaration).members;
  const last = members.at(-1);
  return {
    start: node.getStart(),
    inside: { start: members.pos, end: node.end - 1 },
    last: last && rangeOf(last),
    hasTrailingComma: last !== undefined && members.end > last.end,
    tail: getTrailingCommentRanges(node.getSourceFile().text, members.end)?.at(-1)?.end ?? members.end,
  };
}
