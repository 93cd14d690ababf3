import { type Expression, instance, operation, unknown } from "../../syntax/expression.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { use } from "../syntax/terms.ts";
import { bindMatches, leaves, readWhere } from "./patterns.ts";
import { arrayOf, declaredType } from "./types.ts";
import { declareLocal, type Readings, type Walk } from "./walk.ts";

function inOrder({ read }: Walk, node: Node): void {
  for (const part of node.children) read(part);
}

function scoped(walk: Walk, node: Node): void {
  walk.file.inScope("block", undefined, () => inOrder(walk, node));
}

function loop(walk: Walk, node: Node): void {
  const { file } = walk;
  const condition = child(node, "condition");
  file.inScope("block", undefined, () => {
    for (const part of node.children) {
      if (condition && part.start >= condition.end) readWhere(walk, condition, true, part);
      else walk.read(part);
    }
  });
  if (walk.matched.size > 0 && !/\bbreak\b/.test(file.textOf(node))) bindMatches(walk, condition, false, node.end);
}

export const statements: Readings = {
  block: scoped,
  constructor_body: scoped,
  for_statement: loop,
  while_statement: loop,
  do_statement: loop,
  catch_clause: scoped,
  if_statement(walk, node) {
    const [condition, then, otherwise] = ["condition", "consequence", "alternative"].map((field) => child(node, field));
    walk.read(condition);
    readWhere(walk, condition, true, then);
    readWhere(walk, condition, false, otherwise);
    if (walk.matched.size > 0 && leaves(then) !== leaves(otherwise))
      bindMatches(walk, condition, leaves(otherwise), node.end);
  },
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

function readVariable(walk: Walk, declarator: Node, element: Expression | undefined): void {
  const type = element && arrayOf(walk.file, element, child(declarator, "dimensions"));
  declareLocal(walk, child(declarator, "name"), type, walk.read(child(declarator, "value"), type && instance(type)));
}
