import { builtin, type Expression, instance } from "../../syntax/expression.ts";
import type { Parameter } from "../../syntax/parsed-file.ts";
import { childOfType, type Node } from "../../syntax/tree.ts";
import { declaredType } from "./types.ts";
import { declareLocal, isType, nameIn, type Walk } from "./walk.ts";

/** Declares a function's parameters in the current scope, and reads their default values. */
export function readParameters(walk: Walk, owner: Node): Parameter[] {
  const parts = childOfType(owner, "function_value_parameters")?.children ?? [];
  return parts.flatMap((part, position) => {
    if (part.type !== "parameter") return [];
    const before = parts[position - 1];
    const modifiers = before?.type === "parameter_modifiers" ? before : undefined;
    walk.read(modifiers);
    const initial = parts[position + 1]?.type === "=" ? parts[position + 2] : undefined;
    const { name, type, parameter } = readParameter(walk, part, modifiers, initial);
    declareLocal(walk, name, { type, from: initial?.end ?? name.end });
    return [parameter];
  });
}

/** `type` is the variable's, which for a `vararg` is an array. */
export function readParameter(
  walk: Walk,
  node: Node,
  modifiers: Node | undefined,
  initial: Node | undefined,
): { name: Node; type: Expression | undefined; parameter: Parameter } {
  const { file } = walk;
  const name = childOfType(node, "identifier") ?? node;
  const type = declaredType(walk, node.children.find(isType), "parameter");
  const rest = /\bvararg\b/.test(file.textOf(modifiers));
  walk.read(initial, type && instance(type));
  const parameter = { name: file.textOf(nameIn(file, name)), type, optional: initial !== undefined, rest };
  return { name, type: type && rest ? builtin("Array", type) : type, parameter };
}

/** What an extension extends. It is its first parameter, and `this` inside it. */
export function readReceiver(walk: Walk, node: Node, before: Node, label: string): Parameter[] {
  const written = node.children.find((part) => isType(part) && part.end <= before.start);
  const type = declaredType(walk, written, "parameter");
  if (!written) return [];
  declareLocal(walk, written, { name: "this", type, marks: [label] });
  return [{ name: "this", type }];
}

/** The expression after a node's own `=`. */
export function initialiserOf({ children }: Node): Node | undefined {
  const sign = children.findIndex(({ type }) => type === "=");
  return sign < 0 ? undefined : children[sign + 1];
}
