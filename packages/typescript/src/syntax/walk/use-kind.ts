import type { ReferenceDetail, ReferenceKind } from "@rie/model";
import {
  type BinaryExpression,
  type ElementAccessExpression,
  type HeritageClause,
  type Node,
  type PrefixUnaryExpression,
  SyntaxKind,
} from "typescript/ast";
import { isAssignment, isJavaScript, isModuleExports, type Parts, requiredMember, wrapped } from "../nodes.ts";
import { commonJsExport } from "./declare-assignment.ts";

/** What the code does with a name. `node` is the whole expression or entity name that ends in it. */
export function useKind(node: Parts): ReferenceKind {
  const kind = kindByParent(node);
  if (kind !== "read" || !isJavaScript(node)) return kind;
  const parent: Node = node.parent;
  return isAssignment(parent) && commonJsExport(parent) !== undefined ? "export" : kind;
}

function kindByParent(node: Parts): ReferenceKind {
  const outer = wrapped(node);
  const parent = outer.parent;
  switch (parent.kind) {
    case SyntaxKind.CallExpression:
      return parent.expression === outer ? "call" : "read";
    case SyntaxKind.NewExpression:
      return parent.expression === outer ? "new" : "read";
    case SyntaxKind.TaggedTemplateExpression:
    case SyntaxKind.Decorator:
      return "call";
    case SyntaxKind.JsxOpeningElement:
    case SyntaxKind.JsxSelfClosingElement:
      return "jsx";
    case SyntaxKind.TypeReference:
      return heritageKind(parent.parent) ?? "type";
    case SyntaxKind.ExpressionWithTypeArguments:
      return heritageKind(parent.parent) ?? kindByParent(parent);
    case SyntaxKind.QualifiedName:
      return entityHolder(parent).kind === SyntaxKind.ImportEqualsDeclaration ? "read" : "type";
    case SyntaxKind.TypeQuery:
    case SyntaxKind.ImportType:
    case SyntaxKind.LiteralType:
      return "type";
    case SyntaxKind.ImportEqualsDeclaration:
      return "import";
    case SyntaxKind.VariableDeclaration:
      return requiredMember(parent) ? "import" : "read";
    case SyntaxKind.ExportAssignment:
    case SyntaxKind.ExportSpecifier:
      return "export";
    case SyntaxKind.PrefixUnaryExpression:
    case SyntaxKind.PostfixUnaryExpression: {
      const { operator } = parent as Node as PrefixUnaryExpression;
      return operator === SyntaxKind.PlusPlusToken || operator === SyntaxKind.MinusMinusToken ? "write" : "read";
    }
    case SyntaxKind.DeleteExpression:
      return "write";
    case SyntaxKind.ShorthandPropertyAssignment:
    case SyntaxKind.PropertyAssignment:
      if (isModuleExports(parent.parent.parent)) return "export";
      return isAssigned(outer) ? "write" : "read";
    default:
      return isAssigned(outer) ? "write" : "read";
  }
}

/** Whether an expression is the target of an assignment, directly or inside a destructuring pattern. */
export function isAssigned(node: Parts): boolean {
  for (let target = node; ; target = target.parent) {
    const parent = target.parent;
    switch (parent.kind) {
      case SyntaxKind.BinaryExpression: {
        const { left, operatorToken } = parent as Node as BinaryExpression;
        const operator = operatorToken.kind;
        return left === target && operator >= SyntaxKind.FirstAssignment && operator <= SyntaxKind.LastAssignment;
      }
      case SyntaxKind.ForOfStatement:
      case SyntaxKind.ForInStatement:
        return parent.initializer === target;
      case SyntaxKind.ShorthandPropertyAssignment:
        if (parent.name !== target) return false;
        continue;
      case SyntaxKind.PropertyAssignment:
      case SyntaxKind.ArrayLiteralExpression:
      case SyntaxKind.ObjectLiteralExpression:
      case SyntaxKind.SpreadElement:
      case SyntaxKind.SpreadAssignment:
        continue;
      default:
        return false;
    }
  }
}

/** Where a type is used: in a parameter, a return type, a field, or as what an alias stands for. */
export function typePosition(node: Parts): ReferenceDetail | undefined {
  let isWhole = node.parent.kind === SyntaxKind.TypeReference;
  for (let inner = isWhole ? node.parent : node; ; inner = inner.parent) {
    const parent = inner.parent;
    switch (parent.kind) {
      case SyntaxKind.Parameter:
        return "parameter";
      case SyntaxKind.PropertyDeclaration:
      case SyntaxKind.PropertySignature:
        return "field";
      case SyntaxKind.FunctionDeclaration:
      case SyntaxKind.FunctionExpression:
      case SyntaxKind.ArrowFunction:
      case SyntaxKind.MethodDeclaration:
      case SyntaxKind.MethodSignature:
      case SyntaxKind.GetAccessor:
      case SyntaxKind.CallSignature:
      case SyntaxKind.ConstructSignature:
      case SyntaxKind.FunctionType:
      case SyntaxKind.ConstructorType:
        return parent.type === inner ? "return" : undefined;
      case SyntaxKind.TypeAliasDeclaration:
        return isWhole ? "alias" : undefined;
      case SyntaxKind.IntersectionType:
      case SyntaxKind.ParenthesizedType:
        continue;
      default: {
        const inType = parent.kind >= SyntaxKind.FirstTypeNode && parent.kind <= SyntaxKind.LastTypeNode;
        if (!inType && parent.kind !== SyntaxKind.QualifiedName) return undefined;
        isWhole = false;
      }
    }
  }
}

/** What sets a use of a value apart. `holder` is the declaration of the symbol around it. */
export function valueDetail(node: Parts, kind: ReferenceKind, holder: Node | undefined): ReferenceDetail | undefined {
  if (node.kind === SyntaxKind.PropertyAccessExpression && node.expression?.kind === SyntaxKind.SuperKeyword)
    return "on-super";
  if (kind !== "read") return undefined;
  let outer = wrapped(node);
  if (outer.parent === holder && holder.kind === SyntaxKind.VariableDeclaration) return "alias";
  if (outer.parent === holder && holder.parent.kind === SyntaxKind.ObjectLiteralExpression) return "gathered";
  if (outer.parent.kind === SyntaxKind.PropertyAccessExpression) {
    return /^(?:bind|call|apply)$/.test(outer.parent.name?.text ?? "") ? undefined : "receiver";
  }
  if (outer.parent.kind !== SyntaxKind.CallExpression) return undefined;
  while (outer.parent.kind === SyntaxKind.CallExpression) outer = wrapped(outer.parent);
  return outer.parent.kind === SyntaxKind.ExpressionWithTypeArguments && heritageKind(outer.parent.parent)
    ? "mixin"
    : undefined;
}

/** The access or qualified name that a member's name completes. */
export function accessOf(name: Parts): Parts {
  const parent = name.parent;
  const isKey =
    parent.kind === SyntaxKind.ElementAccessExpression &&
    (parent as Node as ElementAccessExpression).argumentExpression === name;
  return isKey || parent.kind === SyntaxKind.PropertyAccessExpression || parent.kind === SyntaxKind.QualifiedName
    ? parent
    : name;
}

/** The node that holds a qualified name. */
export function entityHolder(name: Parts): Parts {
  let holder = name.parent;
  while (holder.kind === SyntaxKind.QualifiedName) holder = holder.parent;
  return holder;
}

function heritageKind(node: Node): ReferenceKind | undefined {
  if (node.kind !== SyntaxKind.HeritageClause) return undefined;
  return (node as HeritageClause).token === SyntaxKind.ExtendsKeyword ? "extends" : "implements";
}
