import { type CallExpression, type Node, SyntaxKind, type TypeQueryNode } from "typescript/ast";
import { closest } from "../../syntax/fixes/node-at.ts";
import {
  dottedName,
  hasModifier,
  isAssignment,
  isFunctionValue,
  isModuleExports,
  type Parts,
  unwrap,
  wrapped,
} from "../../syntax/nodes.ts";
import { isReturned } from "../../syntax/walk/ownership.ts";
import { isAssigned } from "../../syntax/walk/use-kind.ts";
import { isSpy } from "../mentions/mock-words.ts";
import { providing } from "../mentions/providers.ts";
import { classRoles } from "./class-roles.ts";
import { alias, hazard, type Role } from "./role.ts";

/** Of the name in a declaration of the function, or of something that holds it. */
export function declarationRoles(word: Parts, isKey: boolean): Role[] {
  const node = word.parent;
  const exports: Role[] = hasModifier(node, SyntaxKind.DefaultKeyword) ? [{ is: "default-export", node }] : [];
  switch (node.kind) {
    case SyntaxKind.FunctionDeclaration:
    case SyntaxKind.FunctionExpression:
    case SyntaxKind.MethodDeclaration:
    case SyntaxKind.MethodSignature:
      return [{ is: "signature", node }, ...exports];
    case SyntaxKind.ClassDeclaration:
    case SyntaxKind.ClassExpression:
      return [...classRoles(node), ...exports];
    case SyntaxKind.BindingElement:
      if (node.propertyName === word || isKey) return [...alias(node.name), ...givenRoles(node.initializer)];
      return node.parent.kind === SyntaxKind.ObjectBindingPattern
        ? alias(node.propertyName ?? word, { isKey: true })
        : hazard("unknown-parameters", word);
    case SyntaxKind.VariableDeclaration:
    case SyntaxKind.PropertyDeclaration:
    case SyntaxKind.PropertySignature:
      return [...typeRoles(node.type), ...givenRoles(node.initializer)];
    case SyntaxKind.PropertyAssignment:
      return isAssigned(node.parent) ? hazard("passed-as-value", word) : givenRoles(node.initializer);
    case SyntaxKind.ShorthandPropertyAssignment:
      return isAssigned(node.parent) ? hazard("passed-as-value", word) : alias(word);
    case SyntaxKind.JsxAttribute:
      return givenRoles(node.initializer?.expression);
    case SyntaxKind.ImportClause:
    case SyntaxKind.ImportEqualsDeclaration:
    case SyntaxKind.InterfaceDeclaration:
    case SyntaxKind.TypeAliasDeclaration:
    case SyntaxKind.ModuleDeclaration:
      return [];
    default:
      return hazard("unknown-parameters", word);
  }
}

/** Of a value that something which stands for the function is given. */
export function givenRoles(given: Parts | undefined): Role[] {
  const value = unwrap(given);
  if (!value || value.kind === SyntaxKind.NullKeyword || value.text === "undefined") return [];
  if (isFunctionValue(value)) return [{ is: "signature", node: value }, ...alias(value.name)];
  if (value.kind === SyntaxKind.ClassExpression) return [...classRoles(value), ...alias(value.name)];
  if (isAssignment(value)) return [...givenRoles(value.left), ...givenRoles(value.right)];
  if (value.kind === SyntaxKind.Identifier) return alias(value);
  if (value.kind === SyntaxKind.PropertyAccessExpression)
    return dottedName(value) === "module.exports" ? [{ is: "default-export", node: value }] : alias(value.name);
  if (value.kind !== SyntaxKind.CallExpression) return hazard("unknown-parameters", value);
  const { expression, arguments: passed } = value as CallExpression;
  const callee: Parts = expression;
  const name = (callee.name ?? callee).text;
  if (name === "bind" && passed.length === 1) return givenRoles(callee.expression);
  if (isSpy(value)) {
    const runs = /^(?:fn|mockImplementation(?:Once)?|callsFake|callFake)$/.test(name ?? "");
    return [...(runs ? givenRoles(passed[0]) : []), ...(isSpy(callee.expression) ? givenRoles(callee.expression) : [])];
  }
  // React's `useCallback` hands its function back.
  if (name === "useCallback") return givenRoles(passed[0]);
  return name === "require" ? [] : hazard("unknown-parameters", value);
}

/** Of a literal's member that is given the function. An object that only gathers it is followed. */
export function keyRoles(member: Parts): Role[] {
  return alias(member.name, { isKey: true, isFollowed: holderOf(member) !== undefined });
}

/** Of a literal's member that no type declares, so that only the way of the object tells who calls it. */
export function freeKeyRoles(member: Parts): Role[] {
  const holder = holderOf(member);
  const { parent } = wrapped(member.parent);
  // A provider's token tells.
  if (providing.test((parent.name ?? parent.expression?.name)?.text ?? "")) return [];
  if (!holder) return hazard("passed-as-value", member.name ?? member);
  const value = unwrap(member.initializer);
  const gathers = member.kind !== SyntaxKind.MethodDeclaration && !isFunctionValue(value) && !isSpy(value);
  return holder.kind === SyntaxKind.Identifier ? [{ is: "holder", node: holder, gathers }] : [];
}

/** The name of the variable that gives a literal its own type, or the literal where it is returned or exported. */
function holderOf(member: Parts): Parts | undefined {
  let literal = wrapped(member.parent);
  const isFrozen = (): boolean => dottedName(literal.parent.expression ?? literal) === "Object.freeze";
  while (literal.parent.kind === SyntaxKind.PropertyAssignment || isFrozen())
    literal = wrapped(isFrozen() ? literal.parent : literal.parent.parent);
  const { parent } = literal;
  if (parent.kind === SyntaxKind.VariableDeclaration || parent.kind === SyntaxKind.PropertyDeclaration)
    return parent.type || literal.kind === SyntaxKind.SatisfiesExpression ? undefined : parent.name;
  if (isReturned(literal))
    return closest(parent, (node) => node.body !== undefined)?.type === undefined ? literal : undefined;
  const isPrototype = isAssignment(parent) && (parent.left as Parts).name?.text === "prototype";
  return isModuleExports(parent) || isPrototype || parent.kind === SyntaxKind.ExportAssignment ? literal : undefined;
}

/** A type with a name of its own is that of other functions too. */
function typeRoles(type: Parts | undefined): Role[] {
  const partsOf = (node: Node): Parts[] => {
    const parts: Parts[] = [];
    node.forEachChild((child) => void parts.push(child));
    return parts;
  };
  switch (type?.kind) {
    case undefined:
    case SyntaxKind.UndefinedKeyword:
    case SyntaxKind.LiteralType:
      return [];
    case SyntaxKind.TypeQuery: {
      const { exprName } = type as TypeQueryNode;
      return alias(exprName.kind === SyntaxKind.QualifiedName ? exprName.right : exprName);
    }
    case SyntaxKind.FunctionType:
    case SyntaxKind.CallSignature:
      return [{ is: "signature", node: type }];
    case SyntaxKind.UnionType:
    case SyntaxKind.ParenthesizedType:
    case SyntaxKind.TypeLiteral:
      return partsOf(type).flatMap(typeRoles);
    default:
      return hazard("unknown-parameters", type as Parts);
  }
}
