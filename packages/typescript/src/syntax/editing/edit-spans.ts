// Where things stand in a file's text, for whoever edits it.
import type { DeclarationSpan } from "@rie/model";
import { getLeadingCommentRanges, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { Parts } from "../nodes.ts";
import { declarationsOf } from "./declarations-of.ts";

export interface DeclarationSyntax extends Omit<DeclarationSpan, "statement"> {
  /** Tells a getter from a setter, and an interface from the constant that it merges with. */
  readonly kind: number;
  /** Set for one declarator of several, or a name in a pattern: the statement, and where its keywords end. */
  readonly statement?: Omit<DeclarationSpan, "statement"> & { readonly headEnd: number; readonly isPattern: boolean };
}

const commaLists = [
  SyntaxKind.ObjectLiteralExpression,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.VariableDeclarationList,
  SyntaxKind.ObjectBindingPattern,
  SyntaxKind.ArrayBindingPattern,
  SyntaxKind.Constructor,
  SyntaxKind.NamedImports,
  SyntaxKind.NamedExports,
];

/** Each declaration of a symbol, in source order. */
export function declarationSpans(tree: SourceFile, key: string): DeclarationSyntax[] {
  return declarationsOf(tree, key)
    .sort((a, b) => a.pos - b.pos)
    .map((node) => spanOf(wholeOf(node), tree.text));
}

/** The kinds of the outermost nodes that lie within a range. */
export function kindsStartingIn(tree: SourceFile, start: number, end: number): Set<number> {
  const kinds = new Set<number>();
  visit(tree, start, end, (node) => {
    const isWithin = node !== tree && node.getStart() >= start && node.end <= end;
    if (isWithin) kinds.add(node.kind);
    return !isWithin;
  });
  return kinds;
}

/** The strings and templates within a range, in which indentation is content. */
export function verbatimRanges(tree: SourceFile, start: number, end: number): [number, number][] {
  const ranges: [number, number][] = [];
  visit(tree, start, end, (node) => {
    const isText =
      node.kind === SyntaxKind.StringLiteral ||
      (node.kind >= SyntaxKind.NoSubstitutionTemplateLiteral && node.kind <= SyntaxKind.TemplateTail);
    if (isText) ranges.push([node.getStart(), node.end]);
    return true;
  });
  return ranges;
}

/** The places that switch type checking off, each with what it says. */
export function suppressionsIn(tree: SourceFile): { readonly text: string; readonly offset: number }[] {
  const found = [...tree.text.matchAll(/^[^"'`\n]*?\/[/*][/*\s]*(@ts-(?:ignore|nocheck))/gm)].map((match) => ({
    text: match[1] ?? "",
    offset: match.index,
  }));
  if (!/\bas\s+any\b|<\s*any\s*>/.test(tree.text)) return found;
  visit(tree, 0, tree.end, (node: Parts) => {
    const isCast = node.kind === SyntaxKind.AsExpression || node.kind === SyntaxKind.TypeAssertionExpression;
    if (isCast && node.type?.kind === SyntaxKind.AnyKeyword) found.push({ text: "as any", offset: node.type.end });
    return true;
  });
  return found.sort((a, b) => a.offset - b.offset);
}

/** A lone declarator, and an assignment that declares, stand for their statement. */
export function wholeOf(node: Parts): Parts {
  if (node.parent.kind === SyntaxKind.ExpressionStatement) return node.parent;
  const siblings = (node.parent as { declarations?: readonly Node[] }).declarations;
  return node.kind === SyntaxKind.VariableDeclaration && siblings?.length === 1 ? node.parent.parent : node;
}

export function spanOf(node: Parts, text: string): DeclarationSyntax {
  const start = node.getStart();
  let [docStart, commentStart] = [start, start];
  // A blank line parts a comment from what follows it.
  for (const { pos, end } of getLeadingCommentRanges(text, node.pos)?.toReversed() ?? []) {
    if (/\n\s*\n/.test(text.slice(end, commentStart)) || text.startsWith("/// <", pos)) break;
    commentStart = pos;
    if (docStart === start && text.startsWith("/**", pos)) docStart = pos;
  }
  const span = { start, end: node.end, docStart, commentStart, kind: node.kind };
  if (!commaLists.includes(node.parent.kind)) return span;
  const listed = { previousEnd: text[node.pos - 1] === "," ? node.pos - 1 : undefined };
  if (node.kind !== SyntaxKind.VariableDeclaration && node.kind !== SyntaxKind.BindingElement)
    return { ...span, listed };
  let list = node.parent as Parts & { declarations?: readonly Node[] };
  while (!list.declarations) list = list.parent;
  const headEnd = list.declarations[0]?.getStart() ?? start;
  return {
    ...span,
    listed,
    statement: { ...spanOf(list.parent, text), headEnd, isPattern: node.kind === SyntaxKind.BindingElement },
  };
}

/** Visits the nodes that overlap a range, and the children of those for which `enter` says so. */
function visit(tree: SourceFile, start: number, end: number, enter: (node: Node) => boolean): void {
  const queue: Node[] = [tree];
  for (const node of queue) {
    if (enter(node)) node.forEachChild((child) => void (child.pos < end && child.end > start && queue.push(child)));
  }
}
