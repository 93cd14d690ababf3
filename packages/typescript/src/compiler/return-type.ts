import type { Node } from "typescript/ast";
import { type Project, TypeFormatFlags } from "typescript/async";
import type { ShapeQuestion } from "../syntax/shape/compare-shapes.ts";

const exact = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseFullyQualifiedType;

/** The inferred return type of a function, which is given as a node of another parse of the same text. */
export async function returnTypeOf(
  { program, checker }: Project,
  path: string,
  original: Node,
): Promise<string | undefined> {
  let node: Node | undefined = await program.getSourceFile(path);
  while (node && (node.kind !== original.kind || node.pos !== original.pos || node.end !== original.end)) {
    node = node.forEachChild((child) => (child.pos <= original.pos && original.end <= child.end ? child : undefined));
  }
  if (!node) return undefined;
  const signature = await checker.getSignatureFromDeclaration(node);
  const [type, predicate] = await Promise.all([
    checker.getReturnTypeOfSignature(signature),
    checker.getTypePredicateOfSignature(signature),
  ]);
  return predicate
    ? checker.typePredicateToString(predicate, undefined, exact)
    : checker.typeToString(type, undefined, exact);
}

/** Two types that print alike can still have members from different declarations, when they have no name. */
export function differs({ sameValues }: ShapeQuestion, before: string | undefined, after: string | undefined): boolean {
  return after === undefined || after !== before || (!sameValues && /\{|\btypeof\b|\(Anonymous/.test(after));
}
