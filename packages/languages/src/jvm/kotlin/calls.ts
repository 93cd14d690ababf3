import { type Expression, headOf, operation, type Use, unknown } from "../../syntax/expression.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { called, literal, reference, use } from "../syntax/terms.ts";
import { assume, withCast } from "./casts.ts";
import { having, isType, nameIn, type Readings, type Walk } from "./walk.ts";

export const calls: Readings = {
  call_expression(walk, node) {
    const { read } = walk;
    // The grammar nests `f(a) { … }` as two calls, and binds a prefix such as `!` to the callee.
    const [first] = node.children;
    const trailing = childOfType(node, "annotated_lambda");
    const isSplit =
      trailing &&
      first?.type === "call_expression" &&
      !childOfType(first, "annotated_lambda") &&
      node.children.length === 2;
    const call = isSplit ? first : node;
    let [callee] = call.children;
    while (callee?.type === "unary_expression" && callee.children[0]?.field === "operator")
      callee = child(callee, "argument");
    const args = [...namedChildren(childOfType(call, "value_arguments")), ...(trailing ? [trailing] : [])];
    const name = callee?.type === "navigation_expression" ? callee.children.at(-1) : callee;
    if (!callee || name?.type !== "identifier") {
      read(callee);
      for (const argument of args) readArgument(walk, argument, unknown);
      return unknown;
    }
    const of = name === callee ? undefined : read(callee.children[0]);
    const site = navigating(callee, use(walk.file, of, nameIn(walk.file, name), "call"));
    const result = readCall(walk, site, args, typeArgumentsOf(walk, call, callee));
    if (!of && /^(?:require|check)$/.test(site.name)) assume(walk, args[0]?.children[0], true);
    return result;
  },
  infix_expression(walk, node) {
    const [left, name, right] = node.children;
    const of = walk.read(left);
    return name && right ? readCall(walk, use(walk.file, of, nameIn(walk.file, name), "call"), [right]) : unknown;
  },
  navigation_expression(walk, node) {
    const { file } = walk;
    const of = walk.read(node.children[0]);
    const name = node.children.at(-1) ?? node;
    if (childOfType(node, "::")) return readReference(walk, of, name);
    return withCast(walk, node, navigating(node, use(file, of, nameIn(file, name), "value")));
  },
  callable_reference(walk, node) {
    const type = node.children.find(isType);
    return readReference(walk, type && walk.read(type), node.children.at(-1) ?? node);
  },
  // An annotation's arguments.
  constructor_invocation(walk, node) {
    const head = headOf(walk.read(node.children.find(isType)));
    for (const argument of namedChildren(childOfType(node, "value_arguments")))
      readArgument(walk, argument, unknown, head);
  },
};

/** After `?.` the receiver is not null, and the result may be. */
function navigating(node: Node, site: Use): Use {
  if (site.kind !== "member" || !childOfType(node, "?.")) return site;
  return Object.assign(site, { of: operation("safely", site.of) });
}

export function readCall(
  walk: Walk,
  callee: Use,
  args: readonly Node[],
  typeArguments: readonly Expression[] = [],
): Expression {
  const read = (node: Node, expected: Expression): Expression => {
    const label = walk.file.textOf(childOfType(node, "label")).slice(0, -1) || callee.name;
    const outer = walk.label;
    walk.label = label;
    const value = readArgument(walk, node, expected, callee);
    walk.label = outer;
    return value;
  };
  return called(callee, args, read, typeArguments);
}

function readArgument(walk: Walk, node: Node, expected: Expression, callee?: Use): Expression {
  const { file, read } = walk;
  const last = node.children.at(-1);
  if (node.type === "annotated_lambda")
    return operation(
      "trailing",
      having(walk, {}, () => read(last, expected)),
    );
  if (node.type !== "value_argument") return read(node, expected);
  const name = childOfType(node, "=") && node.children[0];
  // Where the parameter is a property, its name here is a use of that.
  const created = name && callee && createdBy(callee);
  if (name && created) use(file, operation("properties", created), nameIn(file, name), "value", "write").detail = "key";
  const isSpread = last?.type === "spread_expression" || childOfType(node, "*");
  const value = read(last, expected);
  if (name) return operation(`named ${file.textOf(nameIn(file, name))}`, value);
  return isSpread ? operation("spread", value) : value;
}

/** The class whose constructor takes a call's arguments, or an instance of it. */
function createdBy(callee: Use): Expression | undefined {
  const { name, scope } = callee;
  if (callee.detail === "super") return { kind: name === "this" ? "self" : "super", scope };
  if (callee.kind === "member" && name === "copy") return callee.of;
  if (callee.kind === "name" && name === "copy") return { ...callee, name: "this", role: "read", space: "value" };
  return /^\p{Lu}/u.test(name) ? { ...callee, role: "type", space: "type", args: [] } : undefined;
}

/** Those after a function's name were hidden from the parser. */
function typeArgumentsOf({ file, read }: Walk, call: Node, callee: Node): Expression[] {
  const hidden = file.text[callee.end] === "<" && !childOfType(call, "type_arguments");
  const text = hidden && `f${file.text.slice(callee.end, call.children[1]?.start).trimEnd()}()\n`;
  const written = text ? file.parse(text, callee.end - 1).root.children[0] : call;
  return namedChildren(childOfType(written, "type_arguments")).map((one) => read(one));
}

function readReference({ file }: Walk, of: Expression | undefined, name: Node): Expression {
  if (file.textOf(name) === "class") return literal("kotlin.reflect.KClass", of ?? unknown);
  return reference(use(file, of, nameIn(file, name), "call"));
}
