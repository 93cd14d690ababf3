import { use } from "../jvm/terms.ts";
import { type Expression, instance, operation, unknown } from "../parsed/expression.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../parsed/tree.ts";
import { arrayOf, declaredType } from "./types.ts";
import type { Readings, Walk } from "./walk.ts";

function inOrder({ read }: Walk, node: Node): void {
  for (const part of node.children) read(part);
}

function scoped(walk: Walk, node: Node): void {
  walk.file.inScope("block", undefined, () => inOrder(walk, node));
}

/** A pattern's variable outlives the statement only where the test is negated, as in `if (!(a instanceof B b))`. */
function conditional(walk: Walk, node: Node): void {
  const condition = walk.file.textOf(child(node, "condition"));
  (condition.includes("instanceof") && !/!\s*\(/.test(condition) ? scoped : inOrder)(walk, node);
}

function pattern(walk: Walk, node: Node): void {
  const parts = namedChildren(node);
  if (parts.length > 1) declareLocal(walk, parts.at(-1), declaredType(walk, parts.at(-2)));
}

export const statements: Readings = {
  block: scoped,
  constructor_body: scoped,
  for_statement: scoped,
  catch_clause: scoped,
  switch_rule: scoped,
  if_statement: conditional,
  while_statement: conditional,
  type_pattern: pattern,
  record_pattern_component: pattern,
  break_statement() {},
  continue_statement() {},
  labeled_statement: ({ read }, node) => void read(node.children.at(-1)),
  expression_statement: ({ read }, node) => read(node.children[0]),
  return_statement: ({ read, result }, node) => void read(namedChildren(node)[0], result),
  local_variable_declaration(walk, node) {
    walk.read(childOfType(node, "modifiers"));
    const type = declaredType(walk, child(node, "type"));
    for (const declarator of childrenIn(node, "declarator")) readVariable(walk, declarator, type);
  },
  try_with_resources_statement(walk, node) {
    walk.file.inScope("block", undefined, () => {
      for (const part of node.children) if (part.field) walk.read(part);
    });
    for (const part of node.children) if (!part.field) walk.read(part);
  },
  resource(walk, node) {
    if (child(node, "name")) readVariable(walk, node, declaredType(walk, child(node, "type")));
    else inOrder(walk, node);
  },
  catch_formal_parameter(walk, node) {
    const caught = namedChildren(childOfType(node, "catch_type")).map((type) => instance(walk.read(type)));
    declareLocal(walk, child(node, "name"), undefined, operation("join", ...caught));
  },
  enhanced_for_statement(walk, node) {
    const { file, read } = walk;
    const element = operation("element", read(child(node, "value")));
    file.inScope("block", undefined, () => {
      const type = declaredType(walk, child(node, "type"));
      declareLocal(walk, child(node, "name"), type && arrayOf(file, type, child(node, "dimensions")), element);
      read(child(node, "body"));
    });
  },
  record_pattern({ file, read }, node) {
    for (const part of node.children) part.type === "identifier" ? use(file, undefined, part, "type") : read(part);
  },
  switch_expression({ file, read }, node) {
    const subject = read(child(node, "condition"));
    const results: Expression[] = [];
    const readCase = (branch: Node): void => {
      for (const part of branch.children) {
        if (part.type === "switch_label") for (const one of part.children) readLabel(one);
        else if (part.type === "throw_statement") read(part);
        else results.push(read(part));
      }
    };
    // An enum's constant stands without its type.
    const readLabel = (label: Node): void => {
      if (label.type !== "identifier") return void read(label);
      const constant = use(file, undefined, label, "value");
      constant.args = [subject];
    };
    const branches = namedChildren(child(node, "body"));
    file.inScope("block", undefined, () => {
      for (const branch of branches)
        branch.type === "switch_rule" ? file.inScope("block", undefined, () => readCase(branch)) : readCase(branch);
    });
    return branches[0]?.type === "switch_rule" ? operation("join", ...results) : unknown;
  },
};

export function declareLocal({ file }: Walk, name: Node | undefined, type?: Expression, value?: Expression): void {
  if (name) file.declare(name, "variable", { from: name.end, space: "value", ...(type ? { type } : { value }) });
}

function readVariable(walk: Walk, declarator: Node, element: Expression | undefined): void {
  const type = element && arrayOf(walk.file, element, child(declarator, "dimensions"));
  declareLocal(walk, child(declarator, "name"), type, walk.read(child(declarator, "value"), type && instance(type)));
}
