// A pattern's variables are bound only in the code that runs when it has matched.

import type { Expression } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { literal, use } from "../syntax/terms.ts";
import { declaredType } from "./types.ts";
import { declareLocal, type Readings, type Walk } from "./walk.ts";

export const patterns: Readings = {
  instanceof_expression(walk, node) {
    const { file, read } = walk;
    read(child(node, "left"));
    const [name, pattern] = [child(node, "name"), child(node, "pattern")];
    const type = read(child(node, "right"));
    if (!name && !pattern) return literal("boolean");
    const before = file.declarations.length;
    file.inScope("block", undefined, () => (pattern ? read(pattern) : declareLocal(walk, name, type)));
    walk.matched.set(node, file.declarations.slice(before));
    return literal("boolean");
  },
  type_pattern: readVariable,
  record_pattern_component: readVariable,
  record_pattern({ file, read }, node) {
    for (const part of node.children) {
      if (part.type !== "identifier") read(part);
      let type: Expression | undefined;
      for (const { 0: name, index } of part.type === "identifier" ? file.textOf(part).matchAll(/[^.]+/g) : [])
        type = use(file, type, { start: part.start + index, end: part.start + index + name.length }, "type");
    }
  },
};

function readVariable(walk: Walk, node: Node): void {
  const parts = namedChildren(node);
  if (parts.length > 1) declareLocal(walk, parts.at(-1), declaredType(walk, parts.at(-2)));
}

/** Reads code that runs only when a condition that was read has an outcome. */
export function readWhere(
  walk: Walk,
  condition: Node | undefined,
  outcome: boolean,
  code: Node | undefined,
  expected?: Expression,
): Expression {
  if (!code || matchesOf(walk, condition, outcome).length === 0) return walk.read(code, expected);
  return walk.file.inScope("block", undefined, () => {
    bindMatches(walk, condition, outcome, code.start);
    return walk.read(code, expected);
  });
}

/** Binds in the current scope what a condition has matched when it has an outcome. */
export function bindMatches(walk: Walk, condition: Node | undefined, outcome: boolean, from: number): void {
  for (const { at, name, type } of matchesOf(walk, condition, outcome))
    walk.file.declare({ start: at, end: at + name.length }, "variable", { from, space: "value", type });
}

function matchesOf(walk: Walk, condition: Node | undefined, outcome: boolean): readonly Declaration[] {
  if (!condition || walk.matched.size === 0) return [];
  if (condition.type === "parenthesized_expression") return matchesOf(walk, condition.children[0], outcome);
  const operator = child(condition, "operator")?.type;
  if (operator === "!") return matchesOf(walk, child(condition, "operand"), !outcome);
  if (operator === (outcome ? "&&" : "||"))
    return ["left", "right"].flatMap((side) => matchesOf(walk, child(condition, side), outcome));
  return (outcome && walk.matched.get(condition)) || [];
}

/** Whether the code after a statement is not reached through it. */
export function leaves(statement: Node | undefined): boolean {
  switch (statement?.type) {
    case "block":
    case "catch_clause":
    case "synchronized_statement":
      return leaves(statement.children.at(-1));
    case "if_statement":
      return leaves(child(statement, "consequence")) && leaves(child(statement, "alternative"));
    case "try_statement":
    case "try_with_resources_statement":
      return statement.children.filter(({ type }) => type === "block" || type === "catch_clause").every(leaves);
    default:
      return /^(?:return|throw|break|continue|yield)_statement$/.test(statement?.type ?? "");
  }
}
