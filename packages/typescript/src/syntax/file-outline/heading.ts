import type { TextRange } from "@rie/model";
import { type Node, type NodeArray, SyntaxKind } from "typescript/ast";
import { assignedValue, isFunctionValue, type Parts, unwrap } from "../nodes.ts";
import type { Excerpts } from "./excerpts.ts";

export interface Heading {
  readonly text: string;
  /** The part of the file that `text` shows in full. */
  readonly range: TextRange;
}

const longestHeading = 2000;
const longestValue = 80;

/** A declaration with its decorators and its whole signature, up to its body, its members or its long value. */
export function headingOf(node: Parts, excerpts: Excerpts): Heading {
  const start = node.getStart();
  const heading = (end: number, tail = "", shownEnd = end): Heading => {
    const head = keywordsOf(node, excerpts) + excerpts.of(start, end, longestHeading);
    return {
      text: tail === "" ? head.replace(/(?:\s*=)?\s*[{=;,]$/, "") : `${head} ${tail}`,
      range: [node.pos, shownEnd],
    };
  };
  const assigned = assignedValue(node);
  const value = unwrap(assigned);
  const inside = insideOf(node) ?? (value && isOwnCode(value) ? insideOf(value) : undefined);
  if (inside !== undefined) return heading(inside);
  if (!assigned || !value) return heading(node.end);
  const whole = excerpts.of(assigned.getStart(), assigned.end, longestValue);
  if (whole.length < longestValue)
    return heading(assigned.pos, whole, whole.includes("…") ? assigned.pos : assigned.end);
  return heading(assigned.pos, shortened(value, excerpts));
}

function isOwnCode(value: Parts): boolean {
  return isFunctionValue(value) || value.kind === SyntaxKind.ClassExpression;
}

/** Where a declaration's body or members start. */
function insideOf(node: Parts): number | undefined {
  const isLiteralAlias = node.kind === SyntaxKind.TypeAliasDeclaration && node.type?.kind === SyntaxKind.TypeLiteral;
  const { members } = (isLiteralAlias ? node.type : node) as { members?: NodeArray<Node> };
  return members?.pos ?? node.body?.pos;
}

/** The `export const` of a variable. */
function keywordsOf(node: Parts, excerpts: Excerpts): string {
  if (node.kind !== SyntaxKind.VariableDeclaration) return "";
  const list = node.parent as Parts & { declarations?: NodeArray<Node> };
  return list.declarations ? `${excerpts.of(list.parent.getStart(), list.declarations.pos, 40)} ` : "";
}

function shortened(value: Parts, excerpts: Excerpts): string {
  if (value.kind === SyntaxKind.ObjectLiteralExpression) return "{…}";
  if (value.kind === SyntaxKind.ArrayLiteralExpression) return "[…]";
  const { arguments: list } = value as { arguments?: NodeArray<Parts> };
  if (!list) return excerpts.of(value.getStart(), value.end, longestValue / 2);
  const callee = excerpts.of(value.getStart(), list.pos, longestValue);
  // In `memo((props: Props) => …)`, the function's parameters are the signature.
  const wrapped = list.find(isFunctionValue);
  if (callee.endsWith("…")) return callee;
  return `${callee}${wrapped && wrapped === list[0] ? excerpts.of(wrapped.getStart(), wrapped.end, longestHeading) : "…"})`;
}
