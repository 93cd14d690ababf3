import { type Node, type NodeArray, SyntaxKind } from "typescript/ast";
import { assignedValue, isFunctionValue, oneLine, type Parts, unwrap, variableKeyword } from "../nodes.ts";

const longestSignature = 200;
const longestValue = 40;

/** A declaration on one line, without its decorators and its body. */
export function signatureOf(node: Parts, text: string): string {
  if (node.kind === SyntaxKind.ModuleDeclaration) return namespaceSignature(node, text);
  const head = oneLine(text.slice(startOf(node), endOf(node)), longestSignature).replace(/\s*(?:=>|[{=:;,])$/, "");
  return node.kind === SyntaxKind.VariableDeclaration ? `${variableKeyword(node.parent)} ${head}` : head;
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
