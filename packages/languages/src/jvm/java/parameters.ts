import { builtin, type Expression } from "../../syntax/expression.ts";
import type { Parameter } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { arrayOf, declaredType } from "./types.ts";
import type { Walk } from "./walk.ts";

export interface Written {
  readonly whole: Node;
  readonly name: Node;
  /** The variable's type, which for `T...` is an array. */
  readonly type: Expression | undefined;
  readonly parameter: Parameter;
}

/** Those of a method, a record or a lambda. */
export function parametersOf(walk: Walk, list: Node | undefined): Written[] {
  const { file } = walk;
  return (list?.type === "identifier" ? [list] : namedChildren(list)).flatMap((whole) => {
    const declarator = childOfType(whole, "variable_declarator");
    const name = whole.type === "identifier" ? whole : child(declarator ?? whole, "name");
    if (!name) return [];
    walk.read(childOfType(whole, "modifiers"));
    const rest = declarator !== undefined;
    const node = rest ? namedChildren(whole).find(({ type }) => type !== "modifiers") : child(whole, "type");
    const element = declaredType(walk, node, "parameter");
    const type = element && arrayOf(file, element, child(whole, "dimensions"));
    const parameter = { name: file.textOf(name), type, rest };
    return [{ whole, name, type: type && rest ? builtin("Array", type) : type, parameter }];
  });
}
