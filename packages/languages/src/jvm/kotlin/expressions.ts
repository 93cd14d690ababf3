import { type Expression, either, instance, nothing, operation, unknown } from "../../syntax/expression.ts";
import type { Range } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { readLast, written } from "../syntax/readings.ts";
import { literal, use } from "../syntax/terms.ts";
import { cast, leaves, readTest, withCast } from "./casts.ts";
import { branch } from "./control.ts";
import { forget, having, isType, nameIn, type Readings, type Walk } from "./walk.ts";

const operators: Readonly<Record<string, string>> = { "+": "plus", "-": "minus", "*": "times", "/": "div", "%": "rem" };

const prefixes: Readonly<Record<string, string>> = { "+": "unaryPlus", "-": "unaryMinus", "!": "not" };

export const expressions: Readings = {
  identifier(walk, node) {
    const text = walk.file.textOf(node);
    if (text === "true" || text === "false") return literal("boolean");
    if (/^(?:null$|(?:break|continue)(?:@|$))/.test(text)) return nothing;
    return withCast(walk, node, use(walk.file, undefined, nameIn(walk.file, node), "value"));
  },
  number_literal({ file }, node) {
    const text = file.textOf(node);
    if (/u/i.test(text)) return unknown;
    return literal(text.endsWith("L") || Number(text.replaceAll("_", "")) >= 2 ** 31 ? "long" : "int");
  },
  float_literal: ({ file }, node) => literal(/f$/i.test(file.textOf(node)) ? "float" : "double"),
  character_literal: () => literal("char"),
  string_literal: readString,
  multiline_string_literal: readString,
  parenthesized_expression: readLast,
  annotated_expression: readLast,
  labeled_expression: readLast,
  spread_expression: readLast,
  // A receiver is no symbol, so this is not recorded as a use.
  this_expression: ({ file }, node) => ({
    ...{ kind: "name", name: file.textOf(node), at: node.start },
    ...{ scope: file.scope, within: undefined, role: "read" },
  }),
  super_expression({ file, read }, node) {
    const base = node.children.find(isType);
    if (base) return instance(read(base));
    return childOfType(node, "identifier") ? unknown : { kind: "super", scope: file.scope };
  },
  assignment(walk, node) {
    const left = child(node, "left");
    const sign = child(node, "operator") ?? node;
    if (left?.type === "index_expression" && sign.type === "=") {
      const [of = unknown, ...keys] = namedChildren(left).map((part) => walk.read(part));
      return runs(walk, sign, "set", of, ...keys, walk.read(child(node, "right")));
    }
    const target = having(walk, left?.type === "identifier" ? { casts: new Map() } : {}, () =>
      written(walk.read(left)),
    );
    const value = walk.read(child(node, "right"), target);
    const verb = operators[sign.type.slice(0, -1)];
    for (const name of verb ? [verb, `${verb}Assign`] : []) runs(walk, sign, name, target, value);
    forget(walk, walk.file.textOf(left));
  },
  unary_expression(walk, node) {
    const operand = walk.read(child(node, "argument"));
    const sign = child(node, "operator") ?? node;
    if (sign.type === "!!") return either(operand);
    // The grammar binds a prefix to the first name of a chain, and then it is not that name's operator.
    if (/^(?:\s*\??\.(?!\.)|[[(]|!!)/.test(walk.file.text.slice(node.end, node.end + 80))) return operand;
    const verb = prefixes[sign.type];
    if (verb) runs(walk, sign, verb, operand);
    else runs(walk, sign, sign.type === "++" ? "inc" : "dec", operand);
    return verb ? operation(`arithmetic ${verb}`, operand) : written(operand);
  },
  binary_expression(walk, node, expected) {
    const [left, right] = [child(node, "left"), child(node, "right")];
    const operator = child(node, "operator")?.type ?? "";
    const first = walk.read(left);
    const isLogical = operator === "&&" || operator === "||";
    const second = isLogical
      ? branch(walk, left, operator === "&&", right)
      : walk.read(right, operator === "?:" ? expected : undefined);
    const tried = operator === "?:" && left?.type === "as_expression" && leaves(walk, right) ? left : undefined;
    if (tried && first.kind === "instance") cast(walk, child(tried, "left"), first.type, node.end);
    if (operator === "?:") return operation("join", first, second);
    const verb = operators[operator];
    if (verb || /^[<>]/.test(operator)) runs(walk, child(node, "operator") ?? node, verb ?? "compareTo", first, second);
    return verb ? operation(`arithmetic ${verb}`, first, second) : literal("boolean");
  },
  is_expression(walk, node) {
    walk.read(child(node, "left"));
    readTest(walk, node);
    return literal("boolean");
  },
  in_expression(walk, node) {
    const element = walk.read(child(node, "left"));
    runs(walk, node.children[1] ?? node, "contains", walk.read(child(node, "right")), element);
    return literal("boolean");
  },
  as_expression(walk, node) {
    const left = child(node, "left");
    const type = walk.read(child(node, "right"));
    walk.read(left, instance(type));
    if (childOfType(node, "as")) cast(walk, left, type, node.end);
    return instance(type);
  },
  range_expression(walk, node) {
    const [first = unknown, last = unknown] = namedChildren(node).map((part) => walk.read(part));
    const sign = node.children[1] ?? node;
    const verb = sign.type === "..<" ? "rangeUntil" : "rangeTo";
    runs(walk, sign, verb, first, last);
    return operation(`range ${verb}`, first);
  },
  index_expression(walk, node) {
    const [of = unknown, ...keys] = namedChildren(node).map((part) => walk.read(part));
    runs(walk, { start: node.end - 1, end: node.end }, "get", of, ...keys);
    return operation("index", of);
  },
};

/** Records the function that an operator may run. */
function runs({ file }: Walk, sign: Range, name: string, of: Expression, ...args: Expression[]): void {
  Object.assign(use(file, of, sign, "call", "call"), { name, args, detail: "operator" as const });
}

/** The grammar leaves most of `$name` as text. */
function readString(walk: Walk, node: Node): Expression {
  const { file } = walk;
  for (const part of node.children) {
    if (part.type === "interpolation") walk.read(part);
    const name =
      file.text[part.start] === "$" &&
      part.end === part.start + 1 &&
      /^[\p{L}_][\p{L}\d_]*/u.exec(file.text.slice(part.end, part.end + 200))?.[0];
    if (name && name !== "this") use(file, undefined, { start: part.end, end: part.end + name.length }, "value");
  }
  return literal("String");
}
