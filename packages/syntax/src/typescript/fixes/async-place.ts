import { type SourceFile, SyntaxKind } from "typescript/ast";
import { hasFunctionBody, hasModifier, type Parts, wrapped } from "../nodes.ts";
import { afterModifiers, closest, nodeAt } from "./node-at.ts";

export interface AsyncPlace {
  readonly name: string | undefined;
  /** Where the keyword goes. */
  readonly offset: number;
  readonly isGenerator: boolean;
  readonly returnType: { readonly start: number; readonly end: number } | undefined;
}

const cannotBeAsync = [
  SyntaxKind.Constructor,
  SyntaxKind.GetAccessor,
  SyntaxKind.SetAccessor,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.ClassStaticBlockDeclaration,
];

/** They accept a callback that returns a promise, and then take it for true or do not wait for it. */
const neverWaiting = /^(?:filter|find(?:Last)?(?:Index)?|some|every|forEach)$/;

/** The function that an `await` stands in, if `async` would mend it. */
export function asyncPlace(tree: SourceFile, offset: number): AsyncPlace | undefined {
  const owner = closest(nodeAt(tree, offset), (node) => hasFunctionBody(node) || cannotBeAsync.includes(node.kind));
  if (!owner || cannotBeAsync.includes(owner.kind) || hasModifier(owner, SyntaxKind.AsyncKeyword)) return undefined;
  if (owner.type?.kind === SyntaxKind.TypePredicate || isNeverAwaited(owner)) return undefined;
  const holder =
    owner.kind === SyntaxKind.ArrowFunction || owner.kind === SyntaxKind.FunctionExpression ? owner.parent : undefined;
  return {
    name: (owner.name ?? holder?.name)?.getText(),
    offset: afterModifiers(owner, tree),
    isGenerator: (owner as { asteriskToken?: unknown }).asteriskToken !== undefined,
    returnType: owner.type && { start: owner.type.getStart(), end: owner.type.end },
  };
}

function isNeverAwaited(callback: Parts): boolean {
  const call = wrapped(callback).parent;
  const callee = call.kind === SyntaxKind.CallExpression ? call.expression : undefined;
  return callee?.kind === SyntaxKind.PropertyAccessExpression && neverWaiting.test(callee.name?.text ?? "");
}
