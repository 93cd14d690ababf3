import { type Node, SyntaxKind } from "typescript/ast";
import { dottedName, isRequireCall, type Parts, unwrap } from "../nodes.ts";

/** In the order in which their names are written. Those inside a declaration are its own. */
export function callsIn(root: Parts, declares: (node: Node) => boolean): string[] {
  const calls: [number, string][] = [];
  const queue = [root];
  for (const node of queue) {
    if (node.kind === SyntaxKind.Decorator || (node !== root && declares(node))) continue;
    const call = callOf(node);
    if (call) calls.push([call.callee.end, call.name]);
    node.forEachChild((child) => void queue.push(child));
  }
  return [...new Set(calls.sort(([a], [b]) => a - b).map(([, name]) => name))];
}

function callOf(node: Parts): { callee: Node; name: string } | undefined {
  if (node.kind === SyntaxKind.JsxOpeningElement || node.kind === SyntaxKind.JsxSelfClosingElement) {
    const callee = (node as Parts & { tagName: Node }).tagName;
    const name = dottedName(callee) ?? "";
    return /^[A-Z]|\./.test(name) ? { callee, name: `<${name}>` } : undefined;
  }
  const isCall = node.kind === SyntaxKind.CallExpression || node.kind === SyntaxKind.NewExpression;
  const callee = isCall && !isRequireCall(node) ? unwrap(node.expression) : undefined;
  if (!callee) return undefined;
  const member = callee.kind === SyntaxKind.PropertyAccessExpression ? `.${callee.name?.text}` : undefined;
  const name = callee.kind === SyntaxKind.SuperKeyword ? "super" : (dottedName(callee) ?? member);
  if (name === undefined) return undefined;
  return { callee, name: node.kind === SyntaxKind.NewExpression ? `new ${name}` : name };
}
