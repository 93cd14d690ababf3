import type { ReferenceDetail } from "@rie/model";
import { builtin, type Expression, either, headOf, nothing, unknown } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { generic, typeParameters, use } from "../syntax/terms.ts";
import { isType, nameIn, type Readings, type Walk } from "./walk.ts";

const primitiveArray = /^(Boolean|Char|Byte|Short|Int|Long|Float|Double)Array$/;

/** Whether a type admits null is kept only for declarations, where it can decide between functions. */
const inner: Readings[string] = ({ read }, node) => {
  read(childOfType(node, "type_modifiers"));
  return read(node.children.find(isType));
};

export const types: Readings = {
  nullable_type: inner,
  non_nullable_type: inner,
  parenthesized_type: inner,
  type_projection: inner,
  user_type({ file, read }, node) {
    let type: Expression | undefined;
    for (const part of node.children) {
      const element = type ? undefined : primitiveArray.exec(file.textOf(part))?.[1];
      if (element) type = builtin("Array", builtin(element.toLowerCase()));
      else if (part.type === "identifier") type = use(file, type, nameIn(file, part), "type");
      else if (type)
        type = generic(
          type,
          namedChildren(part).map((one) => read(one)),
        );
      else read(part);
    }
    return type;
  },
  function_type({ read }, node) {
    const written = node.children.filter(isType).map((one) => read(one));
    const parameters = namedChildren(childOfType(node, "function_type_parameters")).map((one) =>
      read(one.type === "parameter" ? one.children.find(isType) : one),
    );
    const [result = unknown, receiver] = written.toReversed();
    return receiver
      ? builtin("extension", receiver, ...parameters, result)
      : builtin("function", ...parameters, result);
  },
};

export function declaredType({ read }: Walk, node: Node | undefined, detail?: ReferenceDetail): Expression | undefined {
  const type = node && read(node);
  const head = type && headOf(type);
  if (head && detail) head.detail = detail;
  return type && node?.type === "nullable_type" ? either(type, nothing) : type;
}

export function readTypeParameters({ file, read }: Walk, node: Node, owner: Declaration): void {
  const list = namedChildren(childOfType(node, "type_parameters"));
  const names = list.map((one) => childOfType(one, "identifier") ?? one);
  const constraints = namedChildren(childOfType(node, "type_constraints"));
  typeParameters(file, owner, names, (position) =>
    [list[position], ...constraints.filter(({ children }) => file.textOf(children[0]) === file.textOf(names[position]))]
      .flatMap((one) => one?.children.filter(isType) ?? [])
      .map((bound) => read(bound)),
  );
}
