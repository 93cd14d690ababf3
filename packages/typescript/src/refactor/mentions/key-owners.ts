// A string that names a member has no symbol, and `keyof` is reduced to strings. Its trace tells whose key it is.

import {
  type BinaryExpression,
  type CallExpression,
  type CaseClause,
  type Expression,
  isFunctionLikeDeclaration,
  isTypePredicateNode,
  type Node,
  type SwitchStatement,
  SyntaxKind,
} from "typescript/ast";
import type { Checker, Type } from "typescript/async";
import { typeParametersOf } from "../../resolve/types.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import { unwrap } from "../../syntax/nodes.ts";
import { assertedOwners } from "./assertions.ts";
import { castOwners, indexedBy } from "./key-lists.ts";

const comparisons = new Set([
  SyntaxKind.EqualsEqualsToken,
  SyntaxKind.EqualsEqualsEqualsToken,
  SyntaxKind.ExclamationEqualsToken,
  SyntaxKind.ExclamationEqualsEqualsToken,
]);

/** The types of which a string is expected to be a key. */
export async function keyOwnersOf(checker: Checker, word: Node): Promise<Type[]> {
  const { parent } = word;
  if (parent.kind === SyntaxKind.LiteralType) return inTypeArguments(checker, parent);
  if (parent.kind === SyntaxKind.BinaryExpression) {
    const { left, operatorToken, right } = parent as BinaryExpression;
    if (operatorToken.kind === SyntaxKind.InKeyword && left === word)
      return [await checker.getTypeAtLocation(right), ...(await guardedAs(checker, right))];
    if (comparisons.has(operatorToken.kind)) return comparedWith(checker, left === word ? right : left);
  }
  if (parent.kind === SyntaxKind.CaseClause && (parent as CaseClause).expression === word)
    return comparedWith(checker, (parent.parent.parent as SwitchStatement).expression);
  const expected = checker.getContextualType(word as Expression).then(ownersIn);
  const written = Promise.all([...castOwners(word), ...indexedBy(word)].map((node) => checker.getTypeAtLocation(node)));
  return (await Promise.all([expected, written, inArguments(checker, word), assertedOwners(checker, word)])).flat();
}

/** The `A` of `keyof A`, also within a union or as a bound. */
export async function ownersIn(type: Type | undefined): Promise<Type[]> {
  if (type?.isIndexType()) return [await type.getTarget()];
  if (type?.isTypeParameter()) return ownersIn(await type.getConstraint());
  if (!type?.isUnionType() && !type?.isIntersectionType()) return [];
  const origin = type.isUnionType() ? await type.getOrigin() : undefined;
  const parts = origin ? [origin] : (await type.getTypes()).filter((part) => !part.isLiteralType());
  return (await Promise.all(parts.map(ownersIn))).flat();
}

/** The `A` of `(value: object): value is A => "a" in value`. */
async function guardedAs(checker: Checker, value: Node): Promise<Type[]> {
  const result = closest(value, isFunctionLikeDeclaration)?.type as Node | undefined;
  if (!result || !isTypePredicateNode(result) || !result.type) return [];
  return unwrap(value)?.text === result.parameterName.getText() ? [await checker.getTypeAtLocation(result.type)] : [];
}

/** By the declared type, since narrowing leaves no trace. */
async function comparedWith(checker: Checker, other: Node): Promise<Type[]> {
  const symbol = await checker.getSymbolAtLocation(other);
  return ownersIn(await (symbol ? checker.getTypeOfSymbol(symbol) : checker.getTypeAtLocation(other)));
}

/** In `get<T, K extends keyof T>(of: T, key: K)`, only the string itself is expected once `K` is inferred. */
async function inArguments(checker: Checker, word: Node): Promise<Type[]> {
  const argument = word.parent.kind === SyntaxKind.ArrayLiteralExpression ? word.parent : word;
  const call = argument.parent as CallExpression;
  if (call.kind !== SyntaxKind.CallExpression && call.kind !== SyntaxKind.NewExpression) return [];
  const position = call.arguments?.indexOf(argument as Expression) ?? -1;
  const resolved = position < 0 ? undefined : await checker.getResolvedSignature(call);
  const generic = await resolved?.getTarget();
  if (!resolved || !generic) return [];
  const [variables, values, parameter] = await Promise.all([
    generic.getTypeParameters(),
    checker.getTypeArgumentsForResolvedSignature(resolved),
    checker.getParameterType(generic, position),
  ]);
  const owners = await ownersIn(argument === word ? parameter : await parameter.getNumberIndexType());
  return owners.map((owner) => values[variables.findIndex(({ id }) => id === owner.id)] ?? owner);
}

/** `Omit<A, "a">` and `Exclude<keyof A, "a">` compile with any string, so a check would not miss the old name. */
async function inTypeArguments(checker: Checker, literal: Node): Promise<Type[]> {
  const keys = literal.parent.kind === SyntaxKind.UnionType ? literal.parent : literal;
  const { typeName, expression, typeArguments } = keys.parent as Node & {
    typeName?: Node;
    expression?: Node;
    typeArguments?: readonly Node[];
  };
  const [name, first] = [typeName ?? expression, typeArguments?.[0]];
  if (!name || !first || typeArguments?.[1] !== keys) return [];
  const type = await checker.getTypeAtLocation(first);
  if (/^(?:Exclude|Extract)$/.test(name.getText())) return ownersIn(type);
  return /^(?:Pick|Omit)$/.test(name.getText()) || (await takesKeySecond(checker, name)) ? [type] : [];
}

/** As `type Optional<T, K extends keyof T>` does. */
async function takesKeySecond(checker: Checker, name: Node): Promise<boolean> {
  const [owner, key] = await typeParametersOf(checker, name);
  return (await ownersIn(key)).some(({ id }) => id === owner?.id);
}
