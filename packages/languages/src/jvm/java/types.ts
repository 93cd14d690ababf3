import type { ReferenceDetail } from "@rie/model";
import { builtin, type Expression, headOf, unknown } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { readLast } from "../syntax/readings.ts";
import { generic, use } from "../syntax/terms.ts";
import type { Readings, Walk } from "./walk.ts";

const primitive: Readings[string] = ({ file }, node) => builtin(file.textOf(node));

const annotation: Readings[string] = ({ file, read }, node) => {
  const type = readPath(file, child(node, "name"));
  for (const argument of namedChildren(child(node, "arguments"))) {
    const key = argument.type === "element_value_pair" ? child(argument, "key") : undefined;
    if (key) use(file, type, key, "call");
    read(key ? child(argument, "value") : argument);
  }
};

export const types: Readings = {
  integral_type: primitive,
  floating_point_type: primitive,
  boolean_type: primitive,
  void_type: primitive,
  annotated_type: readLast,
  wildcard: readLast,
  annotation,
  marker_annotation: annotation,
  type_identifier: ({ file }, node) => use(file, undefined, node, "type"),
  scoped_type_identifier({ file, read }, node) {
    const parts = namedChildren(node);
    const [of] = parts.slice(0, -1).map((part) => read(part));
    return use(file, of, parts.at(-1) ?? node, "type");
  },
  generic_type: (walk, node) => generic(walk.read(node.children[0]), typeArguments(walk, node)),
  array_type: (walk, node) => arrayOf(walk.file, walk.read(child(node, "element")), child(node, "dimensions")),
};

export function typeArguments({ read }: Walk, node: Node | undefined): Expression[] {
  return namedChildren(childOfType(node, "type_arguments")).map((one) => read(one));
}

/** A declaration's type. `var` is none. */
export function declaredType(walk: Walk, node: Node | undefined, detail?: ReferenceDetail): Expression | undefined {
  if (!node || (node.type === "type_identifier" && walk.file.textOf(node) === "var")) return undefined;
  const type = walk.read(node);
  const head = headOf(type);
  if (head && detail) head.detail = detail;
  return type;
}

/** One array for each pair of brackets. */
export function arrayOf(file: FileBuilder, element: Expression, dimensions: Node | undefined): Expression {
  return file
    .textOf(dimensions)
    .split("[")
    .slice(1)
    .reduce((type) => builtin("Array", type), element);
}

export function pathOf(node: Node | undefined): Node[] {
  if (node?.type === "scoped_identifier") return node.children.flatMap(pathOf);
  return node ? [node] : [];
}

/** A dotted name, as a type. */
export function readPath(file: FileBuilder, node: Node | undefined): Expression {
  return pathOf(node).reduce<Expression | undefined>((of, part) => use(file, of, part, "type"), undefined) ?? unknown;
}
