import { type HeritageClause, type SourceFile, SyntaxKind } from "typescript/ast";
import { findIn, hasFunctionBody, type Parts, subtree } from "../nodes.ts";
import { closest, nodeAt } from "./node-at.ts";

/** The identifier at an offset, and whether only the type check needs it. */
export function nameAt(tree: SourceFile, offset: number): { name: string; inType: boolean } | undefined {
  const node = nodeAt(tree, offset);
  if (node.kind !== SyntaxKind.Identifier || node.text === undefined) return undefined;
  const chain = [SyntaxKind.QualifiedName, SyntaxKind.PropertyAccessExpression, SyntaxKind.ExpressionWithTypeArguments];
  const user = closest(node.parent, ({ kind }) => !chain.includes(kind));
  const inType =
    user?.kind === SyntaxKind.HeritageClause
      ? (user as HeritageClause).token === SyntaxKind.ImplementsKeyword ||
        user.parent.kind === SyntaxKind.InterfaceDeclaration
      : user?.kind === SyntaxKind.TypeReference || user?.kind === SyntaxKind.TypeQuery;
  return { name: node.text, inType };
}

/** Whether a function around an offset has a variable of that name in some other block. */
export function isLocalNearby(tree: SourceFile, offset: number, name: string): boolean {
  let outermost: Parts | undefined;
  for (let node = nodeAt(tree, offset); node; node = node.parent) if (hasFunctionBody(node)) outermost = node;
  if (!outermost) return false;
  const variables = [SyntaxKind.VariableDeclaration, SyntaxKind.BindingElement];
  return findIn(outermost, (node) => variables.includes(node.kind) && node.name?.text === name) !== undefined;
}

/** They have a `name` that refers to something and declares nothing. */
const referring = [
  SyntaxKind.PropertyAccessExpression,
  SyntaxKind.ShorthandPropertyAssignment,
  SyntaxKind.PropertyAssignment,
  SyntaxKind.JsxAttribute,
  SyntaxKind.ExportSpecifier,
];

/** How often a file declares a name, as anything: an import, a parameter, a local or a member. */
export function timesDeclared(tree: SourceFile, name: string): number {
  return [...subtree(tree)].filter((node) => node.name?.text === name && !referring.includes(node.kind)).length;
}
