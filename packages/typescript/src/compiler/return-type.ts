import type { Node, SourceFile } from "typescript/ast";
import { type Checker, TypeFormatFlags } from "typescript/async";
import { closest, nodeAt } from "../syntax/fixes/node-at.ts";
import type { ShapeQuestion } from "../syntax/shape/compare-shapes.ts";

const exact = TypeFormatFlags.NoTruncation | TypeFormatFlags.UseFullyQualifiedType;

/** The inferred return type of a function, which is given as a node of another parse of the same text. */
export async function returnTypeOf(checker: Checker, tree: SourceFile, original: Node): Promise<string | undefined> {
  const node = closest(
    nodeAt(tree, original.end - 1),
    ({ kind, pos, end }) => kind === original.kind && pos === original.pos && end === original.end,
  );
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
