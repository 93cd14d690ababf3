import {
  type HeritageClause,
  isBinaryExpression,
  type Node,
  NodeFlags,
  type PropertyAccessExpression,
  SyntaxKind,
} from "typescript/ast";
import { closest } from "../../syntax/fixes/node-at.ts";
import type { Parts } from "../../syntax/nodes.ts";

/** A node, with the parts that only some kinds have. */
export interface Named extends Parts {
  readonly postfixToken?: Node;
  readonly dotDotDotToken?: Node;
  readonly heritageClauses?: readonly HeritageClause[];
}

export const ownerKinds = new Set([
  SyntaxKind.ClassDeclaration,
  SyntaxKind.ClassExpression,
  SyntaxKind.InterfaceDeclaration,
]);

/** What has a `this` of its own inside a class. */
const rebindingKinds = new Set([
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.FunctionExpression,
  SyntaxKind.MethodDeclaration,
]);

export const specifierKinds: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.ImportSpecifier,
  SyntaxKind.ExportSpecifier,
]);

/** The `a` of `a.b` and `a["b"]`. */
export function receiverOf(word: Node): Node | undefined {
  const { kind, name, expression } = word.parent as Parts;
  const isAccess =
    kind === SyntaxKind.PropertyAccessExpression
      ? name === word
      : kind === SyntaxKind.ElementAccessExpression && word.kind !== SyntaxKind.Identifier && expression !== word;
  return isAccess ? expression : undefined;
}

/** In JavaScript, `this.a = 1` declares a member of the class around it. */
export function classAssignedIn(access: PropertyAccessExpression): Node | undefined {
  if (
    !(access.flags & NodeFlags.JavaScriptFile) ||
    access.expression.kind !== SyntaxKind.ThisKeyword ||
    !isAssigned(access)
  )
    return undefined;
  let member: Node = access;
  while (member.parent && !ownerKinds.has(member.parent.kind)) {
    if (rebindingKinds.has(member.kind)) return undefined;
    member = member.parent;
  }
  return member.getModifiers()?.some(({ kind }) => kind === SyntaxKind.StaticKeyword) ? undefined : member.parent;
}

/** Whether a node is assigned to, as the literal is in `({ a } = b)`. */
export function isAssigned(node: Node): boolean {
  const { parent } = node;
  if (isBinaryExpression(parent)) return parent.left === node && parent.operatorToken.kind === SyntaxKind.EqualsToken;
  if (parent.kind === SyntaxKind.ForOfStatement) return (parent as Parts).initializer === node;
  if (parent.kind === SyntaxKind.PropertyAssignment) return isAssigned(parent.parent);
  return parent.kind === SyntaxKind.ArrayLiteralExpression && isAssigned(parent);
}

/** The statement that a label, or the word after `break` or `continue`, names. */
export function labelOf(word: Node, name: string): Node | undefined {
  const labelIn = (node: Node): Parts | undefined => (node as Node & { label?: Parts }).label;
  if (labelIn(word.parent) !== word) return undefined;
  return closest(word, (node) => node.kind === SyntaxKind.LabeledStatement && labelIn(node)?.text === name);
}
