import { builtin, type Expression, headOf, instance, nothing, operation, unknown } from "../../syntax/expression.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { written } from "../syntax/readings.ts";
import { anonymous, called, delegation, lambda, literal, reference, use } from "../syntax/terms.ts";
import { parametersOf } from "./parameters.ts";
import { readWhere } from "./patterns.ts";
import { arrayOf, typeArguments } from "./types.ts";
import { declareLocal, type Readings, returning, type Walk } from "./walk.ts";

const integer: Readings[string] = ({ file }, node) => literal(/l$/i.test(file.textOf(node)) ? "long" : "int");
const fraction: Readings[string] = ({ file }, node) => literal(/f$/i.test(file.textOf(node)) ? "float" : "double");

export const expressions: Readings = {
  decimal_integer_literal: integer,
  hex_integer_literal: integer,
  octal_integer_literal: integer,
  binary_integer_literal: integer,
  decimal_floating_point_literal: fraction,
  hex_floating_point_literal: fraction,
  true: () => literal("boolean"),
  false: () => literal("boolean"),
  character_literal: () => literal("char"),
  string_literal: () => literal("String"),
  null_literal: () => nothing,
  class_literal: ({ read }, node) => literal("Class", read(node.children[0])),
  identifier: ({ file }, node) => use(file, undefined, node, "value"),
  this: ({ file }) => instance({ kind: "self", scope: file.scope }),
  super: ({ file }) => ({ kind: "super", scope: file.scope }),
  parenthesized_expression: ({ read }, node, expected) => read(node.children[0], expected),
  field_access(walk, node) {
    const field = child(node, "field");
    const of = receiverOf(walk, node) ?? unknown;
    return field?.type === "identifier" ? use(walk.file, of, field, "value") : operation("enclosing", of);
  },
  method_invocation(walk, node) {
    const name = child(node, "name") ?? node;
    // After a statement, `prepare` gives a constructor's call to the grammar as a method's.
    if (name.start === node.start && /^(?:super|this)$/.test(walk.file.textOf(name)))
      return called(delegation(walk.file, name), argumentsOf(node), walk.read);
    const callee = use(walk.file, receiverOf(walk, node), name, "call");
    if (childOfType(node, "super")) callee.detail = "on-super";
    return called(callee, argumentsOf(node), walk.read, typeArguments(walk, node));
  },
  explicit_constructor_invocation({ file, read }, node) {
    read(child(node, "object"));
    called(delegation(file, child(node, "constructor") ?? node), argumentsOf(node), read);
  },
  object_creation_expression({ file, read }, node) {
    const [outer] = node.children;
    const written = child(node, "type");
    const type =
      outer?.named && written?.type === "type_identifier" ? use(file, read(outer), written, "type") : read(written);
    const head = headOf(type);
    const created = head ? called(head, argumentsOf(node), read, type.kind === "apply" ? type.args : []) : unknown;
    const body = childOfType(node, "class_body");
    return body ? anonymous(file, body, [type], () => read(body)) : created;
  },
  method_reference({ file, read }, node) {
    const [first, name] = [node.children[0], node.children.at(-1)];
    const of = read(first);
    return name?.type === "identifier" ? reference(use(file, of, name, "call")) : lambda([], instance(of));
  },
  lambda_expression: (walk, node, expected = unknown) =>
    walk.file.inScope("function", undefined, () => {
      const parameters = parametersOf(walk, child(node, "parameters"));
      for (const [position, { name, type }] of parameters.entries())
        declareLocal(walk, name, type, operation(`parameter ${position}`, expected));
      return lambda(
        [parameters.length],
        returning(walk, undefined, () => walk.read(child(node, "body"))),
      );
    }),
  cast_expression({ read }, node) {
    const [type = unknown, other] = childrenIn(node, "type").map((one) => instance(read(one)));
    read(child(node, "value"), type);
    return other ? unknown : type;
  },

  assignment_expression({ read }, node) {
    const target = written(read(child(node, "left")));
    read(child(node, "right"), target);
    return target;
  },
  update_expression: ({ read }, node) => written(read(namedChildren(node)[0])),
  unary_expression({ read }, node) {
    const operand = read(child(node, "operand"));
    return child(node, "operator")?.type === "!" ? literal("boolean") : operation("arithmetic", operand);
  },
  binary_expression(walk, node) {
    const operator = child(node, "operator")?.type ?? "";
    const left = walk.read(child(node, "left"));
    const test = operator === "&&" || operator === "||" ? child(node, "left") : undefined;
    const right = readWhere(walk, test, operator === "&&", child(node, "right"));
    if (/^(?:[<>=!]=|[<>]|&&|\|\|)$/.test(operator)) return literal("boolean");
    return /^[<>]/.test(operator) ? operation("arithmetic", left) : operation("arithmetic", left, right);
  },
  ternary_expression(walk, node, expected) {
    const condition = child(node, "condition");
    walk.read(condition);
    const options = [
      readWhere(walk, condition, true, child(node, "consequence"), expected),
      readWhere(walk, condition, false, child(node, "alternative"), expected),
    ];
    const joined = operation("join", ...options);
    return options.includes(nothing) ? operation("boxed", joined) : joined;
  },
  array_access({ read }, node) {
    const array = read(child(node, "array"));
    read(child(node, "index"));
    return operation("element", array);
  },
  array_creation_expression({ file, read }, node) {
    let type = read(child(node, "type"));
    for (const size of childrenIn(node, "dimensions")) {
      read(size);
      type = size.type === "dimensions" ? arrayOf(file, type, size) : builtin("Array", type);
    }
    read(child(node, "value"));
    return instance(type);
  },
};

function argumentsOf(node: Node): Node[] {
  return namedChildren(child(node, "arguments"));
}

/** `Type.super.name` is an interface's own member, or the one that an enclosing class inherits. */
function receiverOf({ read }: Walk, node: Node): Expression | undefined {
  const object = child(node, "object");
  const isQualified = node.children.some((part) => part.type === "super" && part !== object);
  return object && (isQualified ? operation("above", read(object)) : read(object));
}
