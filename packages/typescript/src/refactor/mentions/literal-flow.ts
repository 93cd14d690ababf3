import { type Expression, type Node, SyntaxKind } from "typescript/ast";
import type { Checker, Type } from "typescript/async";
import { armsOf } from "../../resolve/types.ts";

const mostCalls = 3;
const mostDepth = 3;

/**
 * The types that a literal has to fit after passing through generic calls, as in `const all: A[] = ids.map(…)`.
 * Where it stands, only its own type is expected of it.
 */
export async function expectedAfterCalls(checker: Checker, literal: Node): Promise<Type[]> {
  const own = await (await checker.getTypeAtLocation(literal)).getSymbol();
  if (!own) return [];
  const calls: Node[] = [];
  for (let node = literal.parent; node && calls.length < mostCalls; node = node.parent)
    if (node.kind === SyntaxKind.CallExpression || node.kind === SyntaxKind.NewExpression) calls.push(node);
  for (const call of calls) {
    const expected = await checker.getContextualType(call as Expression);
    const found = expected ? await counterparts(checker, own.id, await checker.getTypeAtLocation(call), expected) : [];
    const others = await Promise.all(found.map(async (type) => ((await type.getSymbol())?.id === own.id ? [] : type)));
    if (others.flat().length > 0) return others.flat();
  }
  return [];
}

/** What stands in `expected` wherever the type with the symbol `id` stands in `actual`. */
async function counterparts(checker: Checker, id: number, actual: Type, expected: Type, depth = 0): Promise<Type[]> {
  const found: Type[] = [];
  for (const part of await armsOf(actual)) {
    const [wrapped] = part.isMappedType() ? await part.getAliasTypeArguments() : [];
    if ((await (wrapped ?? part).getSymbol())?.id === id) found.push(expected);
    const inner = depth < mostDepth ? await argumentsOf(checker, part) : [];
    if (inner.length === 0) continue;
    for (const wanted of await armsOf(expected))
      for (const [index, argument] of (await argumentsOf(checker, wanted)).entries())
        if (inner[index]) found.push(...(await counterparts(checker, id, inner[index], argument, depth + 1)));
  }
  return found;
}

async function argumentsOf(checker: Checker, type: Type): Promise<readonly Type[]> {
  return type.isTypeReference() ? checker.getTypeArguments(type) : [];
}
