import { type Expression, headOf, instance, operation } from "../../syntax/expression.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import type { Walk } from "./walk.ts";

export function readComposite(walk: Walk, node: Node): Expression {
  const type = walk.type(child(node, "type"));
  const head = headOf(type);
  if (head && child(node, "type")?.type !== "struct_type") head.role = "new";
  const value = instance(type);
  readElements(walk, child(node, "body"), value);
  return value;
}

/** A bare name before a colon is read as a field. The rules look it up as a name where the value has no fields. */
function readElements(walk: Walk, body: Node | undefined, whole: Expression): void {
  const [key, element] = [operation("key", whole), operation("element", whole)];
  const read = (node: Node | undefined, value: Expression): void => {
    const [inner] = namedChildren(node);
    if (inner?.type === "literal_value") readElements(walk, inner, value);
    else walk.value(inner);
  };
  for (const item of namedChildren(body)) {
    const [written] = namedChildren(child(item, "key"));
    if (written?.type === "identifier") walk.file.member(whole, written, "write").detail = "key";
    else read(child(item, "key"), key);
    read(child(item, "value") ?? item, element);
  }
}
