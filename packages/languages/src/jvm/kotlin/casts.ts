// Smart casts: after a test such as `a is B`, `a` has the members of `B`.
import { type Expression, instance, operation } from "../../syntax/expression.ts";
import { child, childOfType, type Node } from "../../syntax/tree.ts";
import { declareLocal, type Walk } from "./walk.ts";

const longestSubject = 200;

/** The type that each test names. A type is read once, since reading it records its uses. */
const tested = new WeakMap<Node, Expression>();

export function readTest(walk: Walk, test: Node): Expression {
  const type = walk.read(test.children.at(-1));
  tested.set(test, type);
  return type;
}

/** Takes in what holds where a condition that was read has an outcome. */
export function assume(walk: Walk, condition: Node | undefined, outcome: boolean): void {
  if (!condition) return;
  const operator = child(condition, "operator")?.type;
  if (condition.type === "parenthesized_expression") assume(walk, condition.children[0], outcome);
  else if (operator === "!") assume(walk, child(condition, "argument"), !outcome);
  else if (operator === (outcome ? "&&" : "||"))
    for (const side of ["left", "right"]) assume(walk, child(condition, side), outcome);
  else if (condition.type === "is_expression") assumeTest(walk, child(condition, "left"), condition, outcome);
}

export function assumeTest(walk: Walk, subject: Node | undefined, test: Node, outcome: boolean): void {
  const type = tested.get(test);
  if (type && (childOfType(test, "!is") === undefined) === outcome) cast(walk, subject, type, test.end);
}

export function cast(walk: Walk, subject: Node | undefined, type: Expression, from: number): void {
  const text = walk.file.textOf(subject).replaceAll("?", "");
  if (!subject || !/^[\w.]+$/.test(text)) return;
  if (text === "this") declareLocal(walk, subject, { name: "this", type, from, marks: [""] });
  else walk.casts = new Map([...walk.casts, [text, { type, holds: true }]]);
}

export function withCast({ file, casts }: Walk, node: Node, value: Expression): Expression {
  if (casts.size === 0 || node.end - node.start > longestSubject) return value;
  const known = casts.get(file.textOf(node).replace(/[?!]/g, ""));
  return known?.holds ? operation("narrowed", value, instance(known.type)) : value;
}

/** Whether the code after a statement is not reached through it. */
export function leaves({ file }: Walk, node: Node | undefined): boolean {
  const last = node?.type === "block" ? node.children.at(-1) : node;
  const opening = last ? file.text.slice(last.start, last.start + "continue ".length) : "";
  return /^(?:(?:return|throw|continue|break)\b|(?:error|fail|TODO)\()/.test(opening);
}
