import { type Node, SyntaxKind, type TypePredicateNode } from "typescript/ast";
import type { Parts } from "../nodes.ts";

/** Whether an identifier declares or labels something, and so refers to nothing in scope. */
export function isNameOnly(node: Parts): boolean {
  const parent = node.parent;
  switch (parent.kind) {
    // The common parents come first, since reading `name` is slower than comparing a kind.
    case SyntaxKind.PropertyAccessExpression:
    case SyntaxKind.CallExpression:
    case SyntaxKind.BinaryExpression:
    case SyntaxKind.ShorthandPropertyAssignment:
      return node.pos === node.end;
    case SyntaxKind.TypeReference:
      return node.text === "const" || node.pos === node.end;
    case SyntaxKind.ExportSpecifier:
      return parent.propertyName !== undefined && parent.name === node;
    case SyntaxKind.BindingElement:
      return parent.initializer !== node;
    case SyntaxKind.JsxOpeningElement:
    case SyntaxKind.JsxSelfClosingElement:
      return /^[a-z]|-/.test(node.text ?? "");
    case SyntaxKind.TypePredicate:
      return (parent as Node as TypePredicateNode).parameterName === node;
    case SyntaxKind.LabeledStatement:
    case SyntaxKind.BreakStatement:
    case SyntaxKind.ContinueStatement:
    case SyntaxKind.JsxNamespacedName:
      return true;
    default:
      return parent.name === node || node.pos === node.end;
  }
}
