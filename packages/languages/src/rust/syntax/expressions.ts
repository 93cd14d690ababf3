import { builtin, type Expression, headOf, instance, operation, unknown } from "../../syntax/expression.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { readMacroCall } from "./macros.ts";
import { bindPattern, caseOf, partsOf } from "./patterns.ts";
import { readPath, readType, withArguments } from "./types.ts";
import { plain, type Space, unnamedMember, type Walk } from "./walk.ts";

const literals: Readonly<Record<string, string>> = {
  string_literal: "str",
  raw_string_literal: "str",
  boolean_literal: "bool",
  char_literal: "char",
  integer_literal: "number",
  float_literal: "number",
};

export function readExpression(walk: Walk, node: Node | undefined): Expression {
  const { file } = walk;
  if (!node) return unknown;
  const read = (field: string): Expression => readExpression(walk, child(node, field));
  const all = (): Expression[] => operandsOf(node).map((one) => readExpression(walk, one));
  const literal = literals[node.type];
  if (literal) return instance(builtin(literalType(literal, file.textOf(node))));
  switch (node.type) {
    case "identifier":
    case "self":
    case "scoped_identifier":
      return readPath(walk, node, "value");
    case "field_expression":
      return readField(walk, node, "field");
    case "generic_function":
      return withArguments(walk, read("function"), node);
    case "call_expression":
      return readCall(walk, node);
    case "macro_invocation":
      return readMacroCall(walk, node);
    case "struct_expression":
      return readStruct(walk, node);
    case "closure_expression":
      return readClosure(walk, node, () => unknown);
    case "block":
      return file.inScope("block", undefined, () => walk.statements(node));
    case "reference_expression":
    case "parenthesized_expression":
    case "unsafe_block":
    case "const_block":
    case "else_clause":
      return all().at(-1) ?? unknown;
    case "unary_expression":
      return operation(node.children[0]?.type === "*" ? dereference(node) : "arithmetic", ...all());
    case "binary_expression": {
      const operands = all();
      const isTest = /^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(child(node, "operator")?.type ?? "");
      return isTest ? instance(builtin("bool")) : operation("arithmetic", ...operands);
    }
    case "assignment_expression":
    case "compound_assignment_expr": {
      const target = headOf(read("left"));
      if (target) target.role = "write";
      read("right");
      return unknown;
    }
    case "type_cast_expression":
      read("value");
      return instance(readType(walk, child(node, "type")));
    case "try_expression":
    case "await_expression":
    case "index_expression":
    case "tuple_expression":
      return operation(node.type.replace("_expression", ""), ...all());
    case "unit_expression":
      return operation("tuple");
    case "array_expression":
      return operation("make array", all()[0] ?? unknown);
    case "range_expression":
      return operation("make Range", all()[0] ?? unknown);
    case "async_block":
      return operation("make Future", ...all());
    case "if_expression":
    case "while_expression": {
      const taken = file.inScope("block", undefined, () => {
        read("condition");
        return read(node.type === "if_expression" ? "consequence" : "body");
      });
      return operation("branches", taken, read("alternative"));
    }
    case "let_condition":
      bindPattern(walk, child(node, "pattern"), read("value"), node.end);
      return unknown;
    case "for_expression": {
      const element = operation("element", read("value"));
      file.inScope("block", undefined, () => {
        bindPattern(walk, child(node, "pattern"), element, node.start);
        read("body");
      });
      return unknown;
    }
    case "match_expression":
      return readMatch(walk, node);
    default:
      all();
      return unknown;
  }
}

function operandsOf(node: Node | undefined): Node[] {
  return namedChildren(node).filter(({ type }) => !/^(?:attribute_item|label|mutable_specifier)$/.test(type));
}

function literalType(type: string, text: string): string {
  if (text.startsWith("b")) return type === "char" ? "u8" : "array";
  if (type !== "number") return type;
  return /[iu](?:\d+|size)$/.exec(text)?.[0] ?? /^(?!0x).*(f32|f64)$/.exec(text)?.[1] ?? type;
}

/** References are not tracked, so one `*` may only remove one. The second of two goes into a pointer. */
function dereference(node: Node): string {
  const inner = node.children[1];
  return inner?.type === "unary_expression" && inner.children[0]?.type === "*" ? "target" : "dereference";
}

function readField(walk: Walk, node: Node, space: Space): Expression {
  const { file } = walk;
  const [of, name] = [readExpression(walk, child(node, "value")), child(node, "field")];
  if (!name) return unknown;
  if (name.type === "integer_literal") return unnamedMember(walk, of, file.textOf(name), name.start, "field");
  return Object.assign(file.member(of, plain(file.text, name)), { space });
}

function readCall(walk: Walk, node: Node): Expression {
  const written = child(node, "function");
  const bare = written?.type === "generic_function" ? child(written, "function") : written;
  const named = bare?.type === "field_expression" ? readField(walk, bare, "method") : readExpression(walk, bare);
  const callee = written && written !== bare ? withArguments(walk, named, written) : named;
  const receiver = named.kind === "member" && named.space === "method" ? named.of : unknown;
  const args = operandsOf(child(node, "arguments")).map((argument, position) => {
    if (argument.type !== "closure_expression") return readExpression(walk, argument);
    const name = headOf(callee)?.name ?? "";
    return readClosure(walk, argument, (index) => operation(`given ${position} ${index} ${name}`, callee, receiver));
  });
  const head = headOf(callee);
  // An argument under a `cfg` may not be there.
  if (head && child(node, "arguments")?.children.some(({ type }) => type === "attribute_item")) head.isUnsure = true;
  return walk.file.call(callee, args);
}

/** `given` is what a parameter without a type receives. */
function readClosure(walk: Walk, node: Node, given: (index: number) => Expression): Expression {
  return walk.file.inScope("block", undefined, () => {
    for (const [index, parameter] of partsOf(child(node, "parameters")).entries()) {
      const isTyped = parameter.type === "parameter";
      const value = isTyped ? instance(readType(walk, child(parameter, "type"))) : given(index);
      bindPattern(walk, isTyped ? child(parameter, "pattern") : parameter, value, parameter.end);
    }
    const written = child(node, "return_type");
    const declared = written && instance(readType(walk, written));
    const body = readExpression(walk, child(node, "body"));
    return operation("make Fn", declared ?? body);
  });
}

function readStruct(walk: Walk, node: Node): Expression {
  const { file } = walk;
  const path = readPath(walk, child(node, "name"), "type", "new");
  const whole = caseOf(path, unknown);
  for (const field of namedChildren(child(node, "body"))) {
    const shorthand = field.type === "shorthand_field_initializer" ? childOfType(field, "identifier") : undefined;
    const name = shorthand ?? child(field, "field");
    if (name) Object.assign(file.member(whole, plain(file.text, name), "write"), { space: "field", detail: "key" });
    readExpression(walk, shorthand ?? child(field, "value") ?? field);
  }
  return operation("value", path);
}

function readMatch(walk: Walk, node: Node): Expression {
  const subject = readExpression(walk, child(node, "value"));
  const arms = namedChildren(child(node, "body")).map((arm) =>
    walk.file.inScope("block", undefined, () => {
      const pattern = child(arm, "pattern");
      const first = pattern?.children[0];
      if (first && first.field !== "condition") bindPattern(walk, first, subject, first.end);
      readExpression(walk, child(pattern, "condition"));
      return readExpression(walk, child(arm, "value"));
    }),
  );
  // All arms have one type, and the first few are enough to tell it.
  return operation("branches", ...arms.filter((arm) => arm !== unknown).slice(0, 4));
}
