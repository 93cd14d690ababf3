import type { SymbolKind } from "@rie/model";
import { type BinaryExpression, type Node, SyntaxKind } from "typescript/ast";
import { dottedName, isAssignment, isFunctionValue, isJavaScript, isRequireCall, type Parts, unwrap } from "./nodes.ts";
import { valueKind } from "./ownership.ts";
import type { Place } from "./place.ts";
import { Meaning } from "./scope.ts";
import type { SymbolDraft, SymbolTable } from "./symbol-table.ts";

/**
 * The symbol that an assignment declares: `exports.a = …`, `module.exports = function`, `this.a = …` in a
 * JavaScript class, `A.prototype.b = function`, and `A.b = …` on a function.
 */
export function declareAssignment(table: SymbolTable, node: BinaryExpression, place: Place): SymbolDraft | undefined {
  const javascript = isJavaScript(node);
  if (node.left.kind !== SyntaxKind.PropertyAccessExpression || (place.inFunction && !javascript)) return undefined;
  const path = dottedName(node.left)?.split(".") ?? [];
  const [head = "", ...rest] = path;
  const name = rest.at(-1);
  if (name === undefined) return undefined;
  const value = unwrap(node.right);
  const memberKind: SymbolKind = isFunctionValue(lastAssigned(value)) ? "method" : valueKind(value, "property");

  const exported = javascript ? commonJsExport(node) : undefined;
  if (exported !== undefined) {
    if (!value || isAlias(value) || (exported === "default" && value.kind === SyntaxKind.ObjectLiteralExpression))
      return;
    // Later assignments write to a named export, and a compiler's `exports.a = void 0` only reserves the name.
    if ((exported !== "default" && table.assignedExports.has(exported)) || value.kind === SyntaxKind.VoidExpression)
      return;
    const ownName =
      exported === "default" && valueKind(value, "variable") !== "variable" ? value.name?.text : undefined;
    const symbol = table.declare(node, ownName ?? exported, valueKind(value, "variable"), undefined);
    symbol.exportedAs.push(exported);
    table.assignedExports.set(exported, symbol);
    return symbol;
  }
  if (head === "this") {
    const owner = javascript && rest.length === 1 ? enclosingClass(place.caller) : undefined;
    const side = place.caller?.static ? "static" : "instance";
    // Only the first assignment declares the member. The later ones write to it.
    if (!owner || owner.members?.has(`${side} ${name}`) || declaresLater(owner, name)) return undefined;
    return table.declareMember(node, name, memberKind, owner, side);
  }
  const receiver = place.inFunction ? undefined : place.scope.lookup(head, Meaning.value);
  if (receiver?.kind !== "symbol") return undefined;
  const owner = receiver.symbol;
  const onPrototype = javascript && rest.length === 2 && rest[0] === "prototype";
  const side = onPrototype ? "instance" : "static";
  const takesIt =
    takesProperties(owner, javascript) || (javascript && isFunctionValue(lastAssigned(value)) && startsEmpty(owner));
  const isExpando = rest.length === 1 && name !== "prototype" && takesIt;
  if (!(onPrototype || isExpando) || owner.members?.has(`${side} ${name}`)) return undefined;
  return table.declareMember(node, name, memberKind, owner, side);
}

/** The name that `exports.a = …` exports, or `default` for `module.exports = …`. */
export function commonJsExport(node: BinaryExpression): string | undefined {
  const match = /^(?:module\.exports|(?:module\.)?exports\.([^.]+))$/.exec(dottedName(node.left) ?? "");
  return match ? (match[1] ?? "default") : undefined;
}

/** Whether this is the left side of `exports.a = b`, which gives `b` another name and writes to nothing. */
export function namesExportAlias(access: Parts): boolean {
  const assignment: Node = access.parent;
  if (!isAssignment(assignment) || assignment.left !== access || !isJavaScript(access)) return false;
  return commonJsExport(assignment) !== undefined && dottedName(assignment.right) !== undefined;
}

function isAlias(value: Parts): boolean {
  return dottedName(value) !== undefined || isRequireCall(value) || isAssignment(value);
}

function enclosingClass(member: SymbolDraft | undefined): SymbolDraft | undefined {
  return member?.parent?.kind === "class" ? member.parent : undefined;
}

function declaresLater(owner: SymbolDraft, name: string): boolean {
  const node = owner.nodes[0] as Parts & { right?: Parts };
  const body = (unwrap(node.initializer ?? node.right) ?? node) as Parts & { members?: readonly Parts[] };
  return body.members?.some((member) => member.name?.text === name) ?? false;
}

/** `var app = (module.exports = {})` and `var res = Object.create(base)`, whose methods are then assigned one by one. */
function startsEmpty(owner: SymbolDraft): boolean {
  const value = lastAssigned(owner.nodes[0]?.initializer) as (Parts & { properties?: readonly Parts[] }) | undefined;
  if (value?.kind === SyntaxKind.CallExpression) return dottedName(value.expression ?? value) === "Object.create";
  return value?.properties?.length === 0 || isFunctionValue(value);
}

/** The `c` of `a = b = c`. */
function lastAssigned(expression: Parts | undefined): Parts | undefined {
  const value = unwrap(expression);
  return value && isAssignment(value) ? lastAssigned(value.right) : value;
}

function takesProperties(owner: SymbolDraft, javascript: boolean): boolean {
  if (owner.nodes[0]?.kind === SyntaxKind.VariableDeclaration && owner.nodes[0].type) return false;
  if (owner.kind === "function") return true;
  const value = owner.nodes[0]?.initializer as (Parts & { properties?: readonly Parts[] }) | undefined;
  return javascript && (owner.kind === "class" || value?.properties?.length === 0);
}
