import { type Expression, headOf, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { placeOf } from "./declarations.ts";
import { readClosure } from "./expressions.ts";
import { asSymbol, bool, declareLocal, isBlank, noteConversion, readTypeOf, type Walk } from "./walk.ts";

/** `var` or `const`. A constant with no value repeats the type and the value of the one before. */
export function readVariables(walk: Walk, node: Node): void {
  const { file } = walk;
  let type: Expression | undefined;
  let values: readonly Expression[] = [];
  for (const spec of namedChildren(childOfType(node, "var_spec_list") ?? node)) {
    const names = childrenIn(spec, "name");
    const [written, given] = [child(spec, "type"), namedChildren(child(spec, "value"))];
    const symbols = file.scope === 0 ? names.map((name) => declareSymbol(walk, name, node, spec)) : [];
    // `var _ = register(…)` is only there to run, unlike `var _ I = (*T)(nil)`.
    if (symbols.includes(undefined) && !written && given[0]?.type === "call_expression") file.facts.acts = [];
    if (written || given.length > 0) {
      type = written && readTypeOf(walk, symbols[0], written);
      values = spread(names.length, given, (one, position) =>
        one.type === "func_literal"
          ? file.within(symbols[position], () => readClosure(walk, one, symbols[position]))
          : file.within(symbols[position], () => walk.value(one)),
      );
    }
    for (const [position, name] of names.entries()) {
      if (given.length > 0) noteConversion(walk, name, type, values[position]);
      const held = type ? { type } : { value: values[position] };
      if (file.scope !== 0) declareLocal(walk, name, { ...held, from: spec.end });
      else Object.assign(symbols[position] ?? {}, held);
    }
  }
}

/** `=`, `:=` and their like, in a statement, a `range` clause or a `select` case. */
export function readAssignment(walk: Walk, node: Node): void {
  const { file } = walk;
  const [targets, right] = [namedChildren(child(node, "left")), child(node, "right")];
  const given = right?.type === "expression_list" ? namedChildren(right) : childrenIn(node, "right");
  const values = node.type === "range_clause" ? rangeOf(walk.value(right)) : spread(targets.length, given, walk.value);
  const declares = childOfType(node, ":=") !== undefined;
  for (const [position, target] of targets.entries()) {
    if (!declares || walk.locals.has(`${file.scope} ${file.textOf(target)}`)) readWritten(walk, target);
    else declareLocal(walk, target, { value: values[position] ?? unknown, from: node.end });
  }
}

export function readWritten(walk: Walk, node: Node | undefined): void {
  const value = walk.value(node);
  const head = node?.type === "identifier" || node?.type === "selector_expression" ? headOf(value) : undefined;
  if (head) head.role = "write";
}

function rangeOf(collection: Expression): Expression[] {
  return [operation("range 0", collection), operation("range 1", collection)];
}

/** Several names with one value take the parts of a call's result, or the value and whether there was one. */
function spread(count: number, given: readonly Node[], read: (node: Node, at: number) => Expression): Expression[] {
  const values = given.map((one, position) => read(one, position));
  const [only] = values;
  if (!only || values.length > 1 || count < 2) return values;
  return only.kind === "call" ? Array.from({ length: count }, (_, at) => operation(`part ${at}`, only)) : [only, bool];
}

function declareSymbol(walk: Walk, name: Node, node: Node, spec: Node): Declaration | undefined {
  const { file } = walk;
  if (isBlank(file, name)) return undefined;
  const { whole, prefix } = placeOf(walk, node, spec);
  const lineEnd = file.text.indexOf("\n", spec.start);
  const symbol = asSymbol(file, name, whole, lineEnd < 0 ? spec.end : Math.min(lineEnd, spec.end));
  return file.declare(name, "variable", { ...symbol, signature: `${prefix}${symbol.signature}` });
}
