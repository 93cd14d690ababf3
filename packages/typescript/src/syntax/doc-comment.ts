import { type Node, SyntaxKind } from "typescript/ast";

/** A declaration inside one of these has its comment before the whole. */
const wrappers = new Set([
  SyntaxKind.VariableDeclaration,
  SyntaxKind.VariableDeclarationList,
  SyntaxKind.VariableStatement,
  SyntaxKind.BinaryExpression,
  SyntaxKind.ExpressionStatement,
  SyntaxKind.ExportAssignment,
  SyntaxKind.PropertyAssignment,
  SyntaxKind.PropertyDeclaration,
]);

/** The JSDoc of one declaration, with its tags as written. The checker would join those of all overloads. */
export function docOf(node: Node | undefined): string | undefined {
  if (!node || node.kind === SyntaxKind.SourceFile) return undefined;
  const before = node.getSourceFile().text.slice(node.pos, node.getStart());
  const comment = Array.from(before.matchAll(/\/\/.*|\/\*[\s\S]*?\*\//g), ([one]) => one).findLast((one) =>
    one.startsWith("/**"),
  );
  if (comment === undefined) return wrappers.has(node.parent.kind) ? docOf(node.parent) : undefined;
  if (/@(?:license|typedef|fileoverview)\b/.test(comment)) return undefined;
  const lines = comment.slice(3, -2).split(/\r\n?|\n/);
  return (
    lines
      .map((line) => line.replace(/^\s*(?:\* ?)?/, "").trimEnd())
      .join("\n")
      .trim() || undefined
  );
}
