import { type Expression, nothing, operation, unknown } from "../../syntax/expression.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { assume, assumeTest, leaves, readTest } from "./casts.ts";
import { statementsIn } from "./statements.ts";
import { declareVariables, variablesIn } from "./variables.ts";
import { declareLocal, inBlock, isType, type Readings, type Walk } from "./walk.ts";

export const control: Readings = {
  source_file: readStatements,
  block: (walk, node, expected) => inBlock(walk, () => readStatements(walk, node, expected)),
  if_expression(walk, node, expected) {
    const condition = child(node, "condition");
    walk.read(condition);
    const otherwise = childOfType(node, "else");
    const bodies = namedChildren(node).filter((part) => part !== condition);
    const branches = [true, false].map((outcome) =>
      bodies.find(({ start }) => (!otherwise || start < otherwise.start) === outcome),
    );
    const results = branches.map((body, position) =>
      body ? branch(walk, condition, position === 0, body, expected) : unknown,
    );
    for (const [position, body] of branches.entries()) if (leaves(walk, body)) assume(walk, condition, position !== 0);
    return operation("join", ...results);
  },
  when_expression: (walk, node, expected) =>
    inBlock(walk, () => {
      const head = childOfType(node, "when_subject");
      const [variable, value] = [variablesIn(head), head?.children.at(-1)];
      declareVariables(walk, variable, walk.read(value), head?.end ?? 0);
      const subject = childOfType(variable, "identifier") ?? value;
      const take = (condition: Node, outcome: boolean): void =>
        subject ? assumeTest(walk, subject, condition, outcome) : assume(walk, condition, outcome);
      const results = node.children
        .filter(({ type }) => type === "when_entry")
        .map((entry) => {
          const conditions = childrenIn(entry, "condition").filter(({ named }) => named);
          const result = inBlock(walk, () => {
            for (const condition of conditions) {
              condition.type === "type_test" ? readTest(walk, condition) : walk.read(condition);
              const isGuarded = /^\s+if\b/.test(walk.file.text.slice(condition.end, condition.end + 5));
              if (conditions.length === 1 || isGuarded) take(condition, true);
            }
            return walk.read(entry.children.at(-1), expected);
          });
          for (const condition of conditions) take(condition, false);
          return result;
        });
      return operation("join", ...results);
    }),
  try_expression({ read }, node, expected) {
    const results = namedChildren(node).map((part) =>
      part.type === "finally_block" ? void read(part) : read(part, expected),
    );
    return operation("join", ...results.filter((one) => one !== undefined));
  },
  catch_block: (walk, node, expected) =>
    inBlock(walk, () => {
      declareLocal(walk, childOfType(node, "identifier") ?? node, { type: walk.read(node.children.find(isType)) });
      return walk.read(childOfType(node, "block"), expected);
    }),
  for_statement(walk, node) {
    const [range, body] = node.children.slice(node.children.findIndex(({ type }) => type === "in") + 1);
    const element = operation("element", walk.read(range));
    inBlock(walk, () => {
      declareVariables(walk, variablesIn(node), element, range?.end ?? node.start);
      walk.read(body);
    });
  },
  while_statement(walk, node) {
    const [condition, body] = [child(node, "condition"), node.children.at(-1)];
    walk.read(condition);
    if (body !== condition) branch(walk, condition, true, body);
  },
  // The condition sees what the body declares.
  do_while_statement: (walk, node) =>
    inBlock(walk, () => {
      for (const part of node.children) part.type === "block" ? readStatements(walk, part) : walk.read(part);
    }),
  return_expression({ read, result }, node) {
    const isLabelled = child(node, "label") !== undefined;
    read(
      namedChildren(node).find(({ field }) => field !== "label"),
      isLabelled ? undefined : result,
    );
    return nothing;
  },
  throw_expression({ read }, node) {
    read(node.children.at(-1));
    return nothing;
  },
};

/** Reads code that runs only when a condition has an outcome. */
export function branch(
  walk: Walk,
  condition: Node | undefined,
  outcome: boolean,
  body: Node | undefined,
  expected?: Expression,
): Expression {
  return inBlock(walk, () => {
    assume(walk, condition, outcome);
    return walk.read(body, expected);
  });
}

/** Their value is the last one's. */
function readStatements({ file, read }: Walk, node: Node, expected?: Expression): Expression {
  const statements = statementsIn(file, node);
  return (
    statements.map((one, position) => read(one, position === statements.length - 1 ? expected : undefined)).at(-1) ??
    unknown
  );
}
