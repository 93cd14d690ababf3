import { type Expression, operation } from "../../syntax/expression.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { declareLocal, isType, type Walk } from "./walk.ts";

/** One local, or those of `(a, b)`, bound from an offset on. */
export function declareVariables(walk: Walk, node: Node | undefined, value: Expression, from: number): void {
  if (node?.type === "multi_variable_declaration") {
    for (const [position, one] of namedChildren(node).entries())
      declareVariables(walk, one, operation(`part ${position}`, value), from);
    return;
  }
  const [name, type] = [childOfType(node, "identifier"), node?.children.find(isType)];
  if (name) declareLocal(walk, name, type ? { from, type: walk.read(type) } : { from, value });
}

export function variablesIn(node: Node | undefined): Node | undefined {
  return node?.children.find(({ type }) => type.endsWith("variable_declaration"));
}
