// Which unnamed values (literals, functions, classes) take the name of the declaration that holds them.

import type { SymbolKind } from "@rie/model";
import { type Node, type ObjectLiteralExpression, SyntaxKind } from "typescript/ast";
import {
  dottedName,
  hasFunctionBody,
  isFunctionValue,
  isModuleExports,
  type Parts,
  unwrap,
  wrapped,
} from "../nodes.ts";
import type { Place } from "./place.ts";
import type { SymbolDraft, SymbolTable } from "./symbol-table.ts";

/** Methods that run their callback on the spot or later, and do not return a function made from it. */
const callbackMethods = new Set(
  `map flatMap filter find findLast findIndex findLastIndex forEach some every reduce reduceRight sort toSorted from
  groupBy replace replaceAll then catch finally setTimeout setInterval`.split(/\s+/),
);

export function valueKind(value: Parts | undefined, otherwise: SymbolKind): SymbolKind {
  if (value?.kind === SyntaxKind.ClassExpression) return "class";
  return isFunctionValue(value) ? "function" : otherwise;
}

/** A function, a class, or an object literal with methods. */
export function holdsCode(value: Parts | undefined): boolean {
  if (value?.kind !== SyntaxKind.ObjectLiteralExpression) return valueKind(value, "variable") !== "variable";
  const members = (value as Node as ObjectLiteralExpression).properties;
  return members.some((member: Parts) => hasFunctionBody(member) || isFunctionValue(member.initializer));
}

/** The symbol whose value this expression is. */
export function holderOf(table: SymbolTable, value: Parts): SymbolDraft | undefined {
  const { parent } = wrapped(value);
  return parent.kind === SyntaxKind.Parameter || hasFunctionBody(parent) ? undefined : table.declarations.get(parent);
}

/** The same, also through wrapping calls: `Button` holds the function in `const Button = memo(() => …)`. */
export function functionHolder(table: SymbolTable, value: Parts): SymbolDraft | undefined {
  let outer = wrapped(value);
  while (outer.parent.kind === SyntaxKind.CallExpression && outer.parent.expression !== outer) {
    const callee = outer.parent.expression;
    if (callbackMethods.has((callee?.name ?? callee)?.text ?? "")) return undefined;
    outer = wrapped(outer.parent);
  }
  return holderOf(table, outer);
}

/** Who names an object or type literal: a symbol, the module (`module.exports = {…}`), or nobody. */
export function literalOwner(table: SymbolTable, literal: Parts): "symbol" | "module" | "none" {
  if (literal.kind === SyntaxKind.TypeLiteral) return isNamedType(table, literal) ? "symbol" : "none";
  let outer = wrapped(literal);
  if (isFreezeCall(outer.parent)) outer = wrapped(outer.parent);
  if (isModuleExports(outer.parent)) return "module";
  return holderOf(table, outer) ? "symbol" : "none";
}

/**
 * Whether a function member of an unnamed literal is a symbol. A method always is. A property that holds a function
 * is one where other code can get at it: in a returned literal, or inside a top-level variable's value.
 */
export function namesItsFunctions(member: Parts, place: Place): boolean {
  if (member.kind !== SyntaxKind.PropertyAssignment) return true;
  return isReturned(member.parent) || (!place.inFunction && place.within !== undefined);
}

export function isReturned(literal: Parts): boolean {
  const { kind } = wrapped(literal).parent;
  return kind === SyntaxKind.ReturnStatement || kind === SyntaxKind.ArrowFunction;
}

function isFreezeCall(node: Parts): boolean {
  return node.kind === SyntaxKind.CallExpression && dottedName(unwrap(node.expression) ?? node) === "Object.freeze";
}

function isNamedType(table: SymbolTable, literal: Parts): boolean {
  for (let node = literal.parent; ; node = node.parent) {
    switch (node.kind) {
      case SyntaxKind.UnionType:
      case SyntaxKind.IntersectionType:
      case SyntaxKind.ParenthesizedType:
      case SyntaxKind.ArrayType:
      case SyntaxKind.TypeOperator:
      case SyntaxKind.TypeReference:
        continue;
      case SyntaxKind.TypeAliasDeclaration:
      case SyntaxKind.JSTypeAliasDeclaration:
      case SyntaxKind.PropertySignature:
      case SyntaxKind.PropertyDeclaration:
      case SyntaxKind.VariableDeclaration:
        return table.declarations.has(node);
      default:
        return false;
    }
  }
}
