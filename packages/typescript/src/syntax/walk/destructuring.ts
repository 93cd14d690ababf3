import type { ReferenceDetail } from "@rie/model";
import { type BindingElement, type Node, NodeFlags, SyntaxKind } from "typescript/ast";
import type { Referent } from "../file-syntax.ts";
import { bindingRoot, isRequireCall, type Parts, unwrap } from "../nodes.ts";

/**
 * A constant taken from a module is another name for the export. One taken from any other object stands for the
 * member only where it is called.
 */
export function destructuredFrom(
  node: Parts,
  isCall: boolean,
): { referent: Referent; detail?: ReferenceDetail } | undefined {
  const referent =
    node.kind === SyntaxKind.BindingElement ? destructuredMember(node as Node as BindingElement) : undefined;
  if (!referent) return undefined;
  const root = bindingRoot(node);
  if (root.kind === SyntaxKind.VariableDeclaration && !(root.parent.flags & NodeFlags.Const)) return undefined;
  if (loadsModule(root.initializer)) return { referent };
  return isCall ? { referent, detail: "destructured" } : undefined;
}

export function destructuredMember(element: BindingElement): Referent | undefined {
  if (element.parent.kind !== SyntaxKind.ObjectBindingPattern || element.dotDotDotToken) return undefined;
  const name = ((element.propertyName ?? element.name) as Parts | undefined)?.text;
  return name === undefined ? undefined : { kind: "destructured", pattern: element.parent, name };
}

export function loadsModule(initializer: Parts | undefined): boolean {
  let value = unwrap(initializer);
  if (value?.kind === SyntaxKind.AwaitExpression) value = unwrap(value.expression);
  return value !== undefined && (value.expression?.kind === SyntaxKind.ImportKeyword || isRequireCall(value));
}
