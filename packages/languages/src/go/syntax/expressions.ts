import { builtin, type Expression, headOf, instance, nothing, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { readComposite } from "./composites.ts";
import { functionType, readBody, readSignature } from "./signatures.ts";
import { bool, isBlank, type Walk } from "./walk.ts";

const [int, string] = [instance(builtin("int")), instance(builtin("string"))];
const literals: Readonly<Record<string, Expression>> = {
  int_literal: int,
  iota: int,
  float_literal: instance(builtin("float64")),
  imaginary_literal: instance(builtin("complex128")),
  rune_literal: instance(builtin("rune")),
  interpreted_string_literal: string,
  raw_string_literal: string,
  true: bool,
  false: bool,
  nil: nothing,
};

/**
 * Syntax alone cannot tell `f[T](x)` from `table[i](x)`, nor `(*T)(x)` from `(*f)(x)`. The grammar guesses, so its
 * types are read as values here, and the rules decide once they know what the names mean.
 */
export function readValue(walk: Walk, node: Node | undefined): Expression {
  if (!node) return unknown;
  const { file } = walk;
  const part = (field: string): Expression => readValue(walk, child(node, field));
  const parts = (list: Node | undefined): Expression[] => namedChildren(list).map((one) => readValue(walk, one));
  switch (node.type) {
    case "identifier":
    case "type_identifier":
    case "package_identifier":
      return isBlank(file, node) ? unknown : file.name(node);
    case "selector_expression":
    case "qualified_type": {
      const [of, name] = namedChildren(node);
      const receiver = readValue(walk, of);
      return name ? file.member(receiver, name) : unknown;
    }
    case "call_expression": {
      const [callee, types] = [part("function"), parts(child(node, "type_arguments"))];
      const whole = types.length > 0 ? operation("index", callee, ...types) : callee;
      return readCall(walk, whole, parts(child(node, "arguments")));
    }
    case "type_conversion_expression": {
      const [type, args] = [part("type"), [part("operand")]];
      return type.kind === "builtin" ? instance(type) : readCall(walk, type, args);
    }
    case "generic_type":
      return operation("index", part("type"), ...parts(child(node, "type_arguments")));
    case "index_expression":
    case "type_instantiation_expression":
      return operation("index", ...parts(node));
    case "slice_expression":
      return operation("slice", parts(node)[0] ?? unknown);
    case "variadic_argument":
      return operation("element", ...parts(node));
    case "type_assertion_expression":
      part("operand");
      return instance(walk.type(child(node, "type")));
    case "unary_expression":
      return child(node, "operator")?.type === "<-" ? operation("element", part("operand")) : part("operand");
    case "binary_expression":
      return combine(child(node, "operator")?.type ?? "", part("left"), part("right"));
    case "composite_literal":
      return readComposite(walk, node);
    case "func_literal":
      return readClosure(walk, node, undefined);
    case "parenthesized_expression":
    case "parenthesized_type":
    case "type_elem":
      return parts(node)[0] ?? unknown;
    case "pointer_type":
      return operation("*", ...parts(node));
    default:
      return node.type.endsWith("_type") ? walk.type(node) : (literals[node.type] ?? unknown);
  }
}

/** Its calls are `owner`'s, when it is the value of a package's variable. */
export function readClosure(walk: Walk, node: Node, owner: Declaration | undefined): Expression {
  const signature = readSignature(walk, node);
  readBody(walk, node, owner, signature);
  return instance(functionType(signature));
}

/** A name with a subscript keeps the arguments without becoming a call. */
function readCall({ file }: Walk, callee: Expression, args: readonly Expression[]): Expression {
  const subscripted = callee.kind === "operation" && callee.operator === "index" && callee.operands[0];
  const head = subscripted && headOf(subscripted);
  if (head) head.args = args;
  return file.call(callee, args);
}

function combine(operator: string, left: Expression, right: Expression): Expression {
  if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return bool;
  const isLiteral = (operand: Expression): boolean => operand === int || operand === string;
  if (operator === "<<" || operator === ">>" || isLiteral(right)) return left;
  return isLiteral(left) ? right : operation("arithmetic", left, right);
}
