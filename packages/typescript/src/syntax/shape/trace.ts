import { type Node, NodeFlags, SyntaxKind } from "typescript/ast";
import { hidesBody } from "../hides-body.ts";
import {
  dottedName,
  findIn,
  hasFunctionBody,
  isAssignment,
  isFunctionValue,
  isJavaScript,
  type Parts,
  wrapped,
} from "../nodes.ts";

/** All that a file declares under one name, without the function bodies. Comments and spacing play no part. */
export interface Shape {
  readonly tokens: string[];
  /** The names that the tokens mention. */
  readonly mentions: Set<string>;
  /** The functions whose return type is inferred from a body. */
  readonly inferred: InferredBody[];
}

export interface InferredBody {
  readonly node: Parts;
  readonly tokens: string;
  readonly mentions: ReadonlySet<string>;
}

const namedTypes = [
  SyntaxKind.ClassDeclaration,
  SyntaxKind.ClassExpression,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.EnumDeclaration,
];

export function emptyShape(): Shape {
  return { tokens: [], mentions: new Set(), inferred: [] };
}

/** Writes a subtree into a shape. With `skip`, whole subtrees are left out and no body is set apart. */
export function trace(root: Parts, shape: Shape, skip?: (node: Parts) => boolean): void {
  const stack: (Parts | ")")[] = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (node === ")") {
      shape.tokens.push(node);
      continue;
    }
    if (skip?.(node)) continue;
    if (hasFunctionBody(node.parent) && node.parent.body === node && node !== root) {
      if (hidesBody(node.parent)) continue;
      if (!skip && standsAlone(node.parent)) {
        shape.inferred.push(inferredBody(node));
        continue;
      }
    }
    shape.tokens.push(tokenOf(node));
    if (node.kind === SyntaxKind.Identifier) shape.mentions.add(node.text ?? "");
    if (node.kind < SyntaxKind.FirstNode) continue;
    const children: Parts[] = [];
    node.forEachChild((child) => void children.push(child));
    stack.push(")");
    for (const child of children.reverse()) stack.push(child);
  }
}

function inferredBody(body: Parts): InferredBody {
  const shape = emptyShape();
  trace(body, shape, () => false);
  return { node: body.parent, tokens: shape.tokens.join(" "), mentions: shape.mentions };
}

/** Whether a function's return type is all that its body decides. A callback's also feeds the inference around it. */
function standsAlone(fn: Parts): boolean {
  if (fn.kind === SyntaxKind.Constructor || (isJavaScript(fn) && declaresMembers(fn))) return false;

  let value = isFunctionValue(fn) ? wrapped(fn) : fn;
  while ([SyntaxKind.PropertyAssignment, SyntaxKind.ObjectLiteralExpression].includes(value.parent.kind))
    value = wrapped(value.parent);
  if (value === fn && !isFunctionValue(fn)) return true;
  return [SyntaxKind.VariableDeclaration, SyntaxKind.PropertyDeclaration].includes(value.parent.kind);
}

export function declaresTypes(fn: Node): boolean {
  return findIn(fn, ({ kind }) => namedTypes.includes(kind)) !== undefined;
}

function declaresMembers(fn: Node): boolean {
  const assignsMember = (node: Node): boolean =>
    isAssignment(node) && /^(?:this|exports|module)\./.test(dottedName(node.left) ?? "");
  return findIn(fn, assignsMember) !== undefined;
}

/** A node's kind, with all that sets it apart other than its children. */
function tokenOf(node: Parts): string {
  const { kind, flags, operator, token, isTypeOnly, isTypeOf, isExportEquals } = node as Parts &
    Record<string, unknown>;
  if (kind < SyntaxKind.FirstNode) return `${kind}${JSON.stringify(node.text ?? "")}`;
  const marks =
    kind === SyntaxKind.VariableDeclarationList
      ? flags & NodeFlags.BlockScoped
      : (operator ?? token ?? (isTypeOnly || isTypeOf || isExportEquals));
  // Which optional parts are there tells `<T extends A>` from `<T = A>`.
  const { constraint, nameType } = node as Parts & Record<string, unknown>;
  return `${kind}:${marks}${constraint ? "c" : ""}${nameType ? "n" : ""}${node.type ? "t" : ""}(`;
}
