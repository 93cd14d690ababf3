import { indentAt, insertion, lineEndAt, opensLine, type QuickFix, type TextEdit } from "@rie/model";
import { type Node, type ObjectLiteralExpression, SyntaxKind } from "typescript/ast";
import { type MemberList, memberList } from "../../syntax/fixes/member-list.ts";
import { nodeAt } from "../../syntax/fixes/node-at.ts";
import { isRequired, objectOf, type Placeholder, propertyCode } from "./placeholder.ts";
import { inFile } from "./questions.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";
import { styleOf } from "./style.ts";

/** The last three say only that a type does not fit, and give the missing property as the cause. */
const codes = [2739, 2740, 2741, 1360, 2322, 2345];

export async function missingObjectProperties(error: Fixable, context: FixContext): Promise<QuickFix | undefined> {
  const { service, copy } = context;
  const { file, code } = error;
  const found = codes.includes(code) ? await missingProperties(error, context) : undefined;
  if (!found) return undefined;
  const style = await styleOf(service, copy, file);
  const entries = found.properties.map((entry) => propertyCode(entry, style));
  const description = `Added placeholders for ${found.properties.map(([name]) => name).join(", ")}.`;
  return { kind: "properties", file, description, edits: [appended(copy.text(file) ?? "", found.list, entries)] };
}

function appended(
  text: string,
  { inside, last, tail, hasTrailingComma }: MemberList,
  entries: readonly string[],
): TextEdit {
  if (!last) {
    const comments = text.slice(inside.start, inside.end);
    return { ...inside, text: ` ${entries.join(", ")}${comments.trim() === "" ? " " : comments}` };
  }
  if (!opensLine(text, last.start)) return insertion(last.end, `, ${entries.join(", ")}`);
  const lines = entries.map((entry) => lineEndAt(text, last.end) + indentAt(text, last.start) + entry).join(",");
  return hasTrailingComma
    ? insertion(tail, `${lines},`)
    : { start: last.end, end: tail, text: `,${text.slice(last.end, tail)}${lines}` };
}

/** The required properties that the object literal of an error lacks, each with a value of its type. */
function missingProperties(
  { file, start }: Fixable,
  context: FixContext,
): Promise<{ list: MemberList; properties: readonly (readonly [string, Placeholder])[] } | undefined> {
  return inFile(context, file, async ({ project: { checker: types } }, tree) => {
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
