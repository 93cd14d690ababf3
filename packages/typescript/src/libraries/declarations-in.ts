import { type Node, SyntaxKind } from "typescript/ast";
import type { Parts } from "../syntax/nodes.ts";

/** A node with a name, and the name of what it is a member of. */
export type Owned = readonly [node: Parts, owner: string | undefined];

const passedThrough = new Set([
  SyntaxKind.ModuleBlock,
  SyntaxKind.VariableStatement,
  SyntaxKind.VariableDeclarationList,
  SyntaxKind.ExpressionStatement,
]);
const holders = new Set([
  SyntaxKind.ClassDeclaration,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.ModuleDeclaration,
]);
const notDeclaring = new Set([
  SyntaxKind.TypeParameter,
  SyntaxKind.ImportEqualsDeclaration,
  SyntaxKind.NamespaceExportDeclaration,
]);

/** Those outside of any function. `a.b = …` counts as a member of `a`. */
export function declarationsIn(parent: Node, owner?: string): Owned[] {
  const found: Owned[] = [];
  parent.forEachChild((child: Node) => {
    const node = child as Parts;
    const { kind, name } = node;
    if (name && !notDeclaring.has(kind)) found.push([node, owner]);
    found.push(...assignedIn(node));
    if (passedThrough.has(kind)) found.push(...declarationsIn(node, owner));
    if (holders.has(kind))
      found.push(...declarationsIn(node, name?.kind === SyntaxKind.Identifier ? name.text : undefined));
  });
  return found;
}

function assignedIn({
  left,
  operatorToken,
  right,
}: Parts & { left?: Parts; operatorToken?: Node; right?: Parts }): Owned[] {
  if (operatorToken?.kind !== SyntaxKind.EqualsToken || !left || !right) return [];
  const owner = left.kind === SyntaxKind.PropertyAccessExpression ? left.expression?.getText() : undefined;
  return [...(owner === undefined ? [] : [[left, owner.replace(/\.prototype$/, "")] as const]), ...assignedIn(right)];
}
