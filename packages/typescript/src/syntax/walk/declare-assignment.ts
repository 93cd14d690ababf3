import { type BinaryExpression, type Node, SyntaxKind } from "typescript/ast";
import {
  dottedName,
  isAssignment,
  isFunctionValue,
  isJavaScript,
  isRequireCall,
  type Parts,
  unwrap,
} from "../nodes.ts";
import { valueKind } from "./ownership.ts";
import type { Place } from "./place.ts";
import { Meaning } from "./scope.ts";
import type { SymbolDraft, SymbolTable } from "./symbol-table.ts";

/** Whose member an assignment would declare. */
interface Slot {
  readonly owner: SymbolDraft;
  readonly side: "static" | "instance";
}

/**
 * The symbol that an assignment declares: `exports.a = …`, `module.exports = function`, `this.a = …` in a
 * JavaScript class, `A.prototype.b = function`, and `A.b = …` on a function.
 */
export function declareAssignment(table: SymbolTable, node: BinaryExpression, place: Place): SymbolDraft | undefined {
  const javascript = isJavaScript(node);
  if (node.left.kind !== SyntaxKind.PropertyAccessExpression || (place.inFunction && !javascript)) return undefined;
  const [head = "", ...members] = dottedName(node.left)?.split(".") ?? [];
  const name = members.at(-1);
  if (name === undefined) return undefined;
  const exported = javascript ? commonJsExport(node) : undefined;
  if (exported !== undefined) return declareExport(table, node, exported);
  if (head === "this" && (!javascript || members.length > 1)) return undefined;
  const slot = head === "this" ? slotOnThis(name, place) : slotOnName(node, head, members, place);
  // Only the first assignment declares the member. The later ones write to it.
  if (!slot || slot.owner.members?.has(`${slot.side} ${name}`)) return undefined;
  const kind = isFunctionValue(lastAssigned(node.right)) ? "method" : valueKind(unwrap(node.right), "property");
  return table.declareMember(node, name, kind, slot.owner, slot.side);
}

function declareExport(table: SymbolTable, node: BinaryExpression, exported: string): SymbolDraft | undefined {
  const value = unwrap(node.right);
  const isDefault = exported === "default";
  if (!value || isAlias(value) || (isDefault && value.kind === SyntaxKind.ObjectLiteralExpression)) return undefined;
  // Later assignments write to a named export, and a compiler's `exports.a = void 0` only reserves the name.
  if ((!isDefault && table.assignedExports.has(exported)) || value.kind === SyntaxKind.VoidExpression) return undefined;
  const kind = valueKind(value, "variable");
  const ownName = isDefault && kind !== "variable" ? value.name?.text : undefined;
  const symbol = table.declare(node, ownName ?? exported, kind, undefined);
  symbol.exportedAs.push(exported);
  table.assignedExports.set(exported, symbol);
  return symbol;
}

function slotOnThis(name: string, { caller }: Place): Slot | undefined {
  const owner = caller?.parent;
  if (owner?.kind !== "class" || declaresLater(owner, name)) return undefined;
  return { owner, side: caller?.static ? "static" : "instance" };
}

function slotOnName(node: BinaryExpression, head: string, members: readonly string[], place: Place): Slot | undefined {
  const receiver = place.inFunction ? undefined : place.scope.lookup(head, Meaning.value);
  if (receiver?.kind !== "symbol") return undefined;
  const owner = receiver.symbol;
  const javascript = isJavaScript(node);
  if (members[0] === "prototype") return javascript && members.length === 2 ? { owner, side: "instance" } : undefined;
  const addsMethod = javascript && isFunctionValue(lastAssigned(node.right)) && startsEmpty(owner);
  const isExpando = members.length === 1 && (addsMethod || takesProperties(owner, javascript));
  return isExpando ? { owner, side: "static" } : undefined;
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
