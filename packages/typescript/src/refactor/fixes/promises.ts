import { type Expression, isFunctionLikeDeclaration, type Node, SyntaxKind } from "typescript/ast";
import type { Type, Checker as TypeChecker } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import { armsOf } from "../../resolve/types.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { unwrap } from "../../syntax/nodes.ts";

export interface PromiseFacts {
  /** Whether its result is a promise already, under any alias. */
  readonly returnsPromise: boolean;
  /** Whether the type that is expected of it lets it return one, in so many words. `void` and `unknown` do not. */
  readonly mayReturnPromise: boolean;
}

/** What the types say of the function that is named at an offset, or else lies around it. */
export async function promiseFactsAt(
  checker: Checker,
  state: CompilerState,
  file: string,
  offset: number,
): Promise<PromiseFacts | undefined> {
  const [facts] = await checker.inFiles(state, [file], async ({ project: { checker: types } }, tree) => {
    const node = nodeAt(tree, offset);
    const value = node.parent?.name === node ? unwrap(node.parent.initializer) : undefined;
    const owner = closest(value ?? node, isFunctionLikeDeclaration);
    if (!owner) return [];
    const result = await (await types.getSignatureFromDeclaration(owner)).getReturnType();
    const expected = await Promise.all((await armsOf(await expectedOf(types, owner))).map(resultsOf));
    const returnsPromise = (await namesOf([result])).every((name) => name === "Promise");
    const mayReturnPromise = (await namesOf(expected.flat())).some(
      (name) => name === "Promise" || name === "PromiseLike",
    );
    return [{ returnsPromise, mayReturnPromise }];
  });
  return facts;
}

async function expectedOf(checker: TypeChecker, owner: Node & { name?: Node }): Promise<Type | undefined> {
  // `satisfies` gives a context, but callers see the type that is inferred.
  const user = closest(
    owner.parent,
    ({ kind }) => kind === SyntaxKind.SatisfiesExpression || kind === SyntaxKind.CallExpression,
  );
  if (user?.kind === SyntaxKind.SatisfiesExpression) return undefined;
  if (owner.kind === SyntaxKind.ArrowFunction || owner.kind === SyntaxKind.FunctionExpression)
    return checker.getContextualType(owner as Expression);
  if (owner.parent.kind !== SyntaxKind.ObjectLiteralExpression) return undefined;
  const object = await (await checker.getContextualType(owner.parent as Expression))?.getNonNullableType();
  return object && checker.getTypeOfPropertyOfType(object, owner.name?.getText() ?? "");
}

async function resultsOf(callable: Type): Promise<Type[]> {
  return Promise.all((await callable.getCallSignatures()).map((signature) => signature.getReturnType()));
}

async function namesOf(types: readonly Type[]): Promise<(string | undefined)[]> {
  const arms = (await Promise.all(types.map(armsOf))).flat();
  return Promise.all(arms.map(async (arm) => (await arm.getSymbol())?.name));
}
