import { type SourceFile, SyntaxKind } from "typescript/ast";
import { afterModifiers, closest, nodeAt } from "./node-at.ts";

const members = [
  SyntaxKind.MethodDeclaration,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.GetAccessor,
  SyntaxKind.SetAccessor,
  SyntaxKind.Parameter,
];
const followOverride = [SyntaxKind.ReadonlyKeyword, SyntaxKind.AsyncKeyword, SyntaxKind.AccessorKeyword];

/** Where `override` goes among the modifiers of the member at an offset. */
export function overridePlace(tree: SourceFile, offset: number): { name: string; offset: number } | undefined {
  const member = closest(nodeAt(tree, offset), ({ kind }) => members.includes(kind));
  if (!member?.name) return undefined;
  const follower = member.modifiers?.find(({ kind }) => followOverride.includes(kind));
  return { name: member.name.getText(), offset: follower?.getStart() ?? afterModifiers(member, tree) };
}
