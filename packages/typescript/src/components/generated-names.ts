// What the converters' own code means.
import { type Node, SyntaxKind } from "typescript/ast";
import type { Parts } from "../syntax/nodes.ts";

/** Vue looks up a name that no script declares in the instance, or among the registered components. */
export function isFreeInTemplate(name: Parts): boolean {
  const access: Parts & { left?: Parts; objectType?: { exprName?: Parts } } =
    name.parent.kind === SyntaxKind.LiteralType ? name.parent.parent : name.parent;
  const receiver = access.objectType?.exprName ?? access.left ?? access.expression;
  return receiver !== name && /^__VLS_(?:ctx|components)$/.test(receiver?.text ?? "");
}

/** Whether a literal is the copy of a Vue component's `components` option, in which its tags are looked up. */
export function registersTags(literal: Node): boolean {
  return (literal.parent as Parts).name?.text === "__VLS_componentsOption";
}

/** The name of the script that a generated variable stands for: itself, or the store behind Svelte's `$name`. */
export function nameBehind(generated: string): string {
  return generated.replace(/^\$(?=[^$])/, "");
}
