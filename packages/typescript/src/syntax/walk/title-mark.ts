import { isTestCallee } from "@rie/model";
import { type CallExpression, type Node, SyntaxKind } from "typescript/ast";
import { dottedName, type Parts } from "../nodes.ts";

const longest = 48;

/**
 * The title of the test around a node, as a key can hold it: `adds-an-item`. It is empty outside a test. Unlike a
 * number, it tells a reader which namesake is meant, and stays when another test is added above.
 */
export function titleMarkOf(node: Node): string {
  for (let above: Node | undefined = node.parent; above; above = above.parent) {
    const words = titleOf(above)?.match(/[\p{L}\p{N}]+/gu);
    if (!words) continue;
    const letters = [...words.join("-")];
    const start = letters.slice(0, longest).join("");
    return letters.length > longest ? start.replace(/-[^-]*$/, "") : start;
  }
  return "";
}

function titleOf(node: Node): string | undefined {
  if (node.kind !== SyntaxKind.CallExpression) return undefined;
  const [first] = (node as CallExpression).arguments as readonly Parts[];
  if (first?.kind !== SyntaxKind.StringLiteral && first?.kind !== SyntaxKind.NoSubstitutionTemplateLiteral)
    return undefined;
  const called = (node as CallExpression).expression as Parts & { tag?: Parts };
  // A table of cases comes first, as in `it.each(rows)("title")`.
  const callee = called.kind === SyntaxKind.CallExpression ? called.expression : (called.tag ?? called);
  return callee && isTestCallee(dottedName(callee) ?? "") ? first.text : undefined;
}
