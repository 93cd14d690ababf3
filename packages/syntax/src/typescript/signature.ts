import { type BinaryExpression, type Node, type NodeArray, NodeFlags, SyntaxKind } from "typescript/ast";
import { isFunctionValue, oneLine, type Parts, unwrap } from "./nodes.ts";

const longestSignature = 200;
const longestValue = 40;

/** A declaration on one line, without its decorators and its body. */
export function signatureOf(node: Parts, text: string): string {
  if (node.kind === SyntaxKind.ModuleDeclaration) return namespaceSignature(node, text);
  const head = oneLine(text.slice(startOf(node), endOf(node)), longestSignature).replace(/\s*(?:=>|[{=:;,])$/, "");
  return node.kind === SyntaxKind.VariableDeclaration ? `${keywordOf(node.parent)} ${head}` : head;
}

/** Each part of `namespace A.B` is a declaration, and shows the whole. */
function namespaceSignature(node: Parts, text: string): string {
  let [first, last] = [node, node];
  while (first.parent.kind === SyntaxKind.ModuleDeclaration) first = first.parent;
  while (last.body?.kind === SyntaxKind.ModuleDeclaration) last = last.body;
  return oneLine(text.slice(first.getStart(), last.name?.end), longestSignature);
}

function startOf(node: Parts): number {
  const modifiers = node.modifiers;
  if (!modifiers?.some((modifier) => modifier.kind === SyntaxKind.Decorator)) return node.getStart();
  return modifiers.findLast((modifier) => modifier.kind === SyntaxKind.Decorator)?.end ?? node.pos;
}

function endOf(node: Parts): number {
  const members = (node as { members?: NodeArray<Node> }).members;
  if (members) return members.pos;
  if (node.body) return node.body.pos;
  const assigned = assignedValue(node);
  const value = unwrap(assigned);
  if (!assigned || !value) return node.end;
  if (isFunctionValue(value) || value.kind === SyntaxKind.ClassExpression) return endOf(value);
  return assigned.end - assigned.pos <= longestValue ? node.end : assigned.pos;
}

function assignedValue(node: Parts): Parts | undefined {
  if (node.kind === SyntaxKind.BinaryExpression) return (node as Node as BinaryExpression).right;
  return node.kind === SyntaxKind.ExportAssignment ? node.expression : node.initializer;
}

function keywordOf(list: Node): string {
  if (list.flags & NodeFlags.Using) return list.flags & NodeFlags.Const ? "await using" : "using";
  return list.flags & NodeFlags.Const ? "const" : list.flags & NodeFlags.Let ? "let" : "var";
}
