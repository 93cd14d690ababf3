import { type Node, type ObjectLiteralExpression, SyntaxKind } from "typescript/ast";
import type { Checker } from "../../check/checker.ts";
import type { World } from "../../compiler/world.ts";
import { type MemberList, memberList } from "../../syntax/fixes/member-list.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import { isRequired, objectOf, type Placeholder } from "./placeholder.ts";
import { inFile } from "./questions.ts";
import type { Fixable } from "./quick-fixes.ts";

/** The required properties that the object literal of an error lacks, each with a value of its type. */
export function missingProperties(
  checker: Checker,
  world: World,
  { file, start }: Fixable,
): Promise<{ list: MemberList; properties: readonly (readonly [string, Placeholder])[] } | undefined> {
  return inFile(checker, world, file, async ({ project: { checker: types } }, tree) => {
    const literal = literalOf(nodeAt(tree, start), start);
    const wanted = literal && (await types.getContextualType(literal));
    if (!literal || !wanted) return undefined;
    const present = new Set(
      (await types.getPropertiesOfType(await types.getTypeAtLocation(literal))).map(({ name }) => name),
    );
    const all = await types.getPropertiesOfType(await types.getNonNullableType(wanted));
    const lacking = await objectOf(
      types,
      all.filter((property) => isRequired(property) && !present.has(property.name)),
      0,
    );
    return lacking?.properties.length ? { list: memberList(literal), properties: lacking.properties } : undefined;
  });
}

/** The error stands on the literal, or on what receives it: a name, an assignment's target, `return`, `satisfies`. */
function literalOf(node: Node, start: number): ObjectLiteralExpression | undefined {
  for (let holder: Node | undefined = node; holder; holder = holder.parent) {
    const value = valueIn(holder);
    if (value?.kind === SyntaxKind.ObjectLiteralExpression) return value as ObjectLiteralExpression;
    if (value !== holder || holder.getStart() < start) break;
  }
  return undefined;
}

/** What a node receives or passes on, or else the node itself. */
function valueIn(holder: Node & { initializer?: Node; right?: Node; expression?: Node }): Node | undefined {
  switch (holder.kind) {
    case SyntaxKind.BinaryExpression:
      return holder.right;
    case SyntaxKind.ReturnStatement:
    case SyntaxKind.SatisfiesExpression:
    case SyntaxKind.ParenthesizedExpression:
      return holder.expression;
    default:
      return holder.initializer ?? holder;
  }
}
