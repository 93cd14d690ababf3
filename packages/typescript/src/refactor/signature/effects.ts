import { type Effect, memoize, memoizeWeak } from "@rie/model";
import { isFunctionLikeDeclaration, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import { type Parts, subtree } from "../../syntax/nodes.ts";
import { useKind } from "../../syntax/walk/use-kind.ts";
import { sourcesMatching } from "../sources-matching.ts";

const actingKinds = new Set([
  SyntaxKind.CallExpression,
  SyntaxKind.NewExpression,
  SyntaxKind.TaggedTemplateExpression,
  SyntaxKind.AwaitExpression,
  SyntaxKind.YieldExpression,
]);

const accessKinds = new Set([SyntaxKind.PropertyAccessExpression, SyntaxKind.ElementAccessExpression]);

/** These look into an object, which another argument may change. */
const readingKinds = new Set([...accessKinds, SyntaxKind.SpreadElement, SyntaxKind.SpreadAssignment]);

/** Tells what working out an argument does, by its syntax. A getter is taken to change nothing. */
export function effectsIn(state: CompilerState): (argument: Node) => Effect {
  const isExportedVariable = memoize(
    (name: string) =>
      sourcesMatching(state, new RegExp(String.raw`\b(?:let|var)\s+${name.replaceAll("$", "\\$")}\b`)).length > 0,
  );
  const changingIn = memoizeWeak((tree: SourceFile) => {
    const names = [...subtree(tree)].filter(({ kind }) => kind === SyntaxKind.Identifier);
    const textsOf = (test: (name: Parts) => boolean) => new Set(names.filter(test).map(({ text }) => text));
    const [written, imported] = [
      textsOf(isWritten),
      textsOf(({ parent }) => parent.kind === SyntaxKind.ImportSpecifier),
    ];
    return (name: string) => written.has(name) || (imported.has(name) && isExportedVariable(name));
  });
  return (argument) => {
    const parts = [argument as Parts];
    for (const part of parts)
      if (!isFunctionLikeDeclaration(part)) part.forEachChild((child) => void parts.push(child));
    if (parts.some((part) => actingKinds.has(part.kind) || isWritten(part))) return "acts";
    const isChanging = ({ kind, text = "" }: Parts): boolean =>
      readingKinds.has(kind) || (kind === SyntaxKind.Identifier && changingIn(argument.getSourceFile())(text));
    return parts.some(isChanging) ? "reads" : "constant";
  };
}

function isWritten(node: Parts): boolean {
  return (node.kind === SyntaxKind.Identifier || accessKinds.has(node.kind)) && useKind(node) === "write";
}
