import { builtin, type Expression, instance, operation, unknown } from "../../syntax/expression.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { delegation, lambda } from "../syntax/terms.ts";
import { readCall } from "./calls.ts";
import { declareSymbol } from "./modifiers.ts";
import { readParameters, readReceiver } from "./parameters.ts";
import { statementsIn } from "./statements.ts";
import { declaredType, readTypeParameters } from "./types.ts";
import { declareVariables } from "./variables.ts";
import { declareLocal, having, isType, type Readings, type Walk } from "./walk.ts";

export const functions: Readings = {
  function_declaration(walk, node) {
    const { file } = walk;
    const [name, body] = [child(node, "name"), childOfType(node, "function_body")];
    if (!name) return;
    const headEnd = node.children.findLast((part) => part !== body)?.end ?? name.end;
    const isExtension = node.children.some((part) => isType(part) && part.end <= name.start);
    const marks = [...(isExtension ? ["extension"] : []), ...(body ? [] : ["abstract"])];
    const own = declareSymbol(walk, node, name, file.holder ? "method" : "function", headEnd, {
      space: "call",
      marks,
    });
    if (own.name === "main" && (file.scope === 0 || own.marks?.includes("@JvmStatic"))) file.facts.main = [];
    having(walk, {}, () =>
      file.inScope("function", own, () => {
        readTypeParameters(walk, node, own);
        own.parameters = [...readReceiver(walk, node, name, own.name), ...readParameters(walk, node)];
        own.type = readBody(walk, node, name);
      }),
    );
  },
  secondary_constructor(walk, node) {
    const { file, read } = walk;
    const headEnd = childOfType(node, "function_value_parameters")?.end ?? node.end;
    const own = declareSymbol(walk, node, childOfType(node, "constructor") ?? node, "constructor", headEnd, {
      space: "call",
    });
    having(walk, {}, () =>
      file.inScope("function", own, () => {
        own.parameters = readParameters(walk, node);
        const [keyword, args] = childOfType(node, "constructor_delegation_call")?.children ?? [];
        if (keyword) readCall(walk, delegation(file, keyword), namedChildren(args));
        read(childOfType(node, "block"));
      }),
    );
  },
  anonymous_function: (walk, node) =>
    having(walk, {}, () =>
      walk.file.inScope("function", undefined, () => {
        const list = childOfType(node, "function_value_parameters") ?? node;
        readReceiver(walk, node, list, "");
        return lambda([readParameters(walk, node).length], instance(readBody(walk, node, list)));
      }),
    ),
  lambda_literal: (walk, node, expected) =>
    having(walk, {}, () =>
      walk.file.inScope("function", undefined, () => {
        const list = childOfType(node, "lambda_parameters");
        const parameters = namedChildren(list);
        const hasArrow = childOfType(node, "->") !== undefined;
        const given = (position: number, count: number): Expression =>
          operation(`parameter ${position} ${count}`, expected ?? unknown);
        const start = { start: node.start, end: node.start };
        if (expected)
          declareLocal(walk, start, { name: "this", value: operation("receiver", expected), marks: [walk.label] });
        if (expected && !hasArrow) declareLocal(walk, start, { name: "it", value: given(0, 1) });
        for (const [position, one] of parameters.entries())
          declareVariables(walk, one, given(position, parameters.length), one.end);
        const results = statementsIn(walk.file, node).flatMap((one) => (one === list ? [] : [walk.read(one)]));
        return lambda(hasArrow ? [parameters.length] : [0, 1], results.at(-1));
      }),
    ),
};

/** Returns the result's type: the one written after `name`, or that of a body which is an expression. */
export function readBody(walk: Walk, node: Node, name: Node): Expression {
  const type = declaredType(
    walk,
    node.children.find((part) => isType(part) && part.start >= name.end),
    "return",
  );
  const [body] = namedChildren(childOfType(node, "function_body"));
  const result = type && instance(type);
  const value = having(walk, { result }, () => walk.read(body, body?.type === "block" ? undefined : result));
  return type ?? (body && body.type !== "block" ? { kind: "meta", of: value } : builtin("void"));
}
