// The methods that `for` and `with` call without naming them.
import { type Expression, operation, unknown } from "../../syntax/expression.ts";
import type { Range } from "../../syntax/parsed-file.ts";
import { childOfType, type Node } from "../../syntax/tree.ts";
import type { Walk } from "./walk.ts";

export function iterates(walk: Walk, loop: Node, iterable: Expression): void {
  const keyword = childOfType(loop, "for") ?? loop;
  runs(walk, keyword, methodOf(loop, "iter"), iterable);
  runs(walk, keyword, methodOf(loop, "next"), operation(awaited(loop, "iterator"), iterable));
}

export function enters(walk: Walk, statement: Node, item: Node, manager: Expression): void {
  for (const verb of ["enter", "exit"]) runs(walk, item, methodOf(statement, verb), manager);
}

/** `async for` and `async with` run other methods than `for` and `with`. */
export function awaited(statement: Node, operator: string): string {
  return childOfType(statement, "async") ? `${operator} async` : operator;
}

function methodOf(statement: Node, verb: string): string {
  return childOfType(statement, "async") ? `__a${verb}__` : `__${verb}__`;
}

function runs({ file }: Walk, place: Range, name: string, of: Expression): void {
  if (of !== unknown) Object.assign(file.member(unknown, place, "call"), { name, of, detail: "operator" });
}
