import { type Expression, either, operation } from "../../syntax/expression.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import type { Walk } from "./walk.ts";

/** What `isinstance` has told of a name or a dotted path: that it is one of some classes, or none of them. */
export interface Narrowing {
  readonly subject: string;
  readonly holds: boolean;
  readonly classes: Expression;
}

export interface Condition {
  readonly value: Expression;
  readonly whenTrue: readonly Narrowing[];
  readonly whenFalse: readonly Narrowing[];
}

/** Reads an expression, and tells what follows from its being true or false. */
export function readCondition(
  walk: Walk,
  node: Node | undefined,
  read: (walk: Walk, node: Node | undefined) => Expression,
): Condition {
  if (node?.type === "parenthesized_expression") return readCondition(walk, namedChildren(node)[0], read);
  if (node?.type === "not_operator") {
    const { whenTrue, whenFalse } = readCondition(walk, child(node, "argument"), read);
    return { value: { kind: "unknown" }, whenTrue: whenFalse, whenFalse: whenTrue };
  }
  if (node?.type === "boolean_operator") {
    const isAnd = child(node, "operator")?.type === "and";
    const rest = child(node, "right");
    const left = readCondition(walk, child(node, "left"), read);
    const next = knowing(walk, isAnd ? left.whenTrue : left.whenFalse, rest);
    const right = readCondition(next, rest, read);
    const both = [...next.narrowings.filter((one) => !walk.narrowings.includes(one))];
    both.push(...(isAnd ? right.whenTrue : right.whenFalse));
    return { value: either(left.value, right.value), whenTrue: isAnd ? both : [], whenFalse: isAnd ? [] : both };
  }
  const value = read(walk, node);
  const isTest = value.kind === "call" && value.callee.kind === "name" && value.callee.name === "isinstance";
  const given = isTest ? value.args[1] : undefined;
  if (!given) return { value, whenTrue: [], whenFalse: [] };
  const [first] = namedChildren(child(node, "arguments"));
  const subject = walk.file.textOf(first?.type === "named_expression" ? child(first, "name") : first);
  const classes = given.kind === "operation" && given.operator === "tuple" ? either(...given.operands) : given;
  return { value, whenTrue: [{ subject, classes, holds: true }], whenFalse: [{ subject, classes, holds: false }] };
}

/** The walk with more known, and without what some code may undo by binding the name again. */
export function knowing(walk: Walk, more: readonly Narrowing[], code?: Node): Walk {
  if (more.length + walk.narrowings.length === 0) return walk;
  const bound = code ? targetsIn(code).map((target) => `${walk.file.textOf(target)}.`) : [];
  const holds = ({ subject }: Narrowing): boolean => !bound.some((target) => `${subject}.`.startsWith(target));
  return { ...walk, narrowings: [...walk.narrowings, ...more].filter(holds) };
}

export function narrowed({ file, narrowings }: Walk, node: Node, value: Expression): Expression {
  return narrowings.reduce(
    (known, { subject, holds, classes }) =>
      subject === file.textOf(node) ? operation(holds ? "is" : "is-not", known, classes) : known,
    value,
  );
}

const targetFields: Readonly<Record<string, string>> = {
  assignment: "left",
  augmented_assignment: "left",
  for_statement: "left",
  for_in_clause: "left",
  named_expression: "name",
  as_pattern: "alias",
};

function targetsIn(node: Node, isTarget = false, into: Node[] = []): Node[] {
  if (isTarget && (node.type === "identifier" || node.type === "attribute")) into.push(node);
  else {
    const binds = (isTarget && node.type !== "subscript") || node.type === "case_pattern";
    const field = targetFields[node.type];
    for (const part of node.children) targetsIn(part, binds || (field !== undefined && part.field === field), into);
  }
  return into;
}
