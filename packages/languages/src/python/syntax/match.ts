import { type Expression, instance, unknown } from "../../syntax/expression.ts";
import { child, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { bind } from "./bindings.ts";
import { readExpression } from "./expressions.ts";
import { knowing } from "./narrowing.ts";
import type { Walk } from "./walk.ts";

export function readMatch(walk: Walk, node: Node): void {
  const subjects = childrenIn(node, "subject");
  for (const subject of subjects) readExpression(walk, subject);
  const subject = subjects.length === 1 ? walk.file.textOf(subjects[0]) : undefined;
  for (const clause of namedChildren(child(node, "body"))) {
    let here: Walk = { ...walk, until: clause.end };
    for (const part of namedChildren(clause)) {
      if (part.type === "case_pattern") {
        const classes = readPattern(here, part);
        here = knowing(here, subject && classes ? [{ subject, classes, holds: true }] : [], part);
      } else if (part.type === "block") walk.block(here, part);
      else readExpression(here, part);
    }
  }
}

/** A bare name captures, and a dotted one or a class is looked up. Returns the class, if the pattern is just that. */
function readPattern(walk: Walk, node: Node, holder?: Expression): Expression | undefined {
  const { file } = walk;
  const parts = namedChildren(node);
  const lookUp = ([first, ...rest]: Node[]): Expression | undefined =>
    first && rest.reduce<Expression>((of, name) => file.member(of, name), file.name(first));
  if (node.type === "identifier") bind(walk, node, unknown, node.end);
  else if (node.type === "dotted_name" && parts.length > 1) lookUp(parts);
  else {
    const type = node.type === "class_pattern" ? lookUp(namedChildren(parts[0])) : undefined;
    const hasLabel = node.type === "class_pattern" || node.type === "keyword_pattern";
    if (node.type === "keyword_pattern" && parts[0]) file.member(holder ? instance(holder) : unknown, parts[0]);
    const [first] = parts.slice(hasLabel ? 1 : 0).map((part) => readPattern(walk, part, type ?? holder));
    return node.type === "case_pattern" ? first : type;
  }
  return undefined;
}
