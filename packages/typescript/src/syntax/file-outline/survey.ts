import type { TextRange } from "@rie/model";
import { type Node, NodeFlags, type SourceFile, SyntaxKind } from "typescript/ast";
import { hasFunctionBody, type Parts } from "../nodes.ts";

export interface Survey {
  readonly comments: TextRange[];
  /** By their start. One may lie inside another. */
  readonly functionBodies: TextRange[];
  /** Near the first syntax error. */
  readonly errorAt: number | undefined;
}

/** What takes a look at every node. */
export function survey(tree: SourceFile): Survey {
  const literals: TextRange[] = [];
  const functionBodies: TextRange[] = [];
  let errorAt: number | undefined;
  const queue: Parts[] = [tree as Node];
  for (const node of queue) {
    if (node.flags & NodeFlags.Reparsed) continue;
    if (node.flags & NodeFlags.ThisNodeHasError) errorAt = Math.min(errorAt ?? node.end, node.end);
    if (node.kind === SyntaxKind.JsxText) literals.push([node.pos, node.end]);
    else if (isText(node)) literals.push([node.getStart(), node.end]);
    else if (hasFunctionBody(node) && node.body) functionBodies.push([node.body.getStart(), node.body.end]);
    node.forEachChild((child) => void queue.push(child));
  }
  const byStart = ([a]: TextRange, [b]: TextRange): number => a - b;
  return {
    comments: commentsAround(literals.sort(byStart), tree.text),
    functionBodies: functionBodies.sort(byStart),
    errorAt,
  };
}

function isText({ kind }: Node): boolean {
  return (
    kind === SyntaxKind.StringLiteral ||
    kind === SyntaxKind.RegularExpressionLiteral ||
    (kind >= SyntaxKind.NoSubstitutionTemplateLiteral && kind <= SyntaxKind.TemplateTail)
  );
}

/** The tree has no node for punctuation, so asking each node for its comments would miss those before a `}`. */
function commentsAround(literals: readonly TextRange[], text: string): TextRange[] {
  const comments: TextRange[] = [];
  const opening = /\/[/*]/g;
  const comment = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
  let next = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    while (next < literals.length && (literals[next] as TextRange)[1] <= found.index) next++;
    const literal = literals[next];
    if (literal && literal[0] <= found.index) {
      opening.lastIndex = literal[1];
      continue;
    }
    comment.lastIndex = found.index;
    comment.test(text);
    opening.lastIndex = comment.lastIndex;
    // A reference directive is an import.
    if (!text.startsWith("/// <reference", found.index)) comments.push([found.index, comment.lastIndex]);
  }
  return comments;
}
