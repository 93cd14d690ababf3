import { type FunctionExpression, type NewExpression, type SourceFile, SyntaxKind } from "typescript/ast";
import { isFunctionValue, type Parts, wrapped } from "../nodes.ts";
import { closest, nodeAt } from "./node-at.ts";

/** Where the type argument goes in the `new Promise` whose `resolve` is at an offset. Nothing, if it has one. */
export function promisePlace(tree: SourceFile, offset: number): number | undefined {
  const resolve = nodeAt(tree, offset);
  const declaresIt = (node: Parts): boolean =>
    isFunctionValue(node) && (node as FunctionExpression).parameters[0]?.name.getText() === resolve.text;
  const executor = closest(resolve, declaresIt);
  const creation = executor && wrapped(executor).parent;
  if (creation?.kind !== SyntaxKind.NewExpression || (creation as NewExpression).typeArguments) return undefined;
  return creation.expression?.end;
}
