import { type Expression, type Node, SyntaxKind } from "typescript/ast";
import type { Checker, Type } from "typescript/async";

const mostCalls = 3;
const mostDepth = 3;

/**
 * The types that a literal has to fit after passing through generic calls, as in `const all: A[] = ids.map(…)`.
 * Where it stands, only its own type is expected of it.
 */
export async function expectedAfterCalls(checker: Checker, literal: Node): Promise<Type[]> {
  const own = await (await checker.getTypeAtLocation(literal)).getSymbol();
  const partsOf = async (type: Type): Promise<readonly Type[]> => (type.isUnionType() ? type.getTypes() : [type]);
  const argumentsOf = async (type: Type): Promise<readonly Type[]> =>
    type.isTypeReference() ? checker.getTypeArguments(type) : [];
  const matched = async (actual: Type, expected: Type, depth: number): Promise<Type[]> => {
    const found: Type[] = [];
    for (const part of await partsOf(actual)) {
      const [wrapped] = part.isMappedType() ? await part.getAliasTypeArguments() : [];
      if ((await (wrapped ?? part).getSymbol())?.id === own?.id) found.push(expected);
      const inner = depth < mostDepth ? await argumentsOf(part) : [];
      for (const wanted of inner.length > 0 ? await partsOf(expected) : [])
        for (const [index, argument] of (await argumentsOf(wanted)).entries())
          if (inner[index]) found.push(...(await matched(inner[index], argument, depth + 1)));
    }
    return found;
  };
  const calls: Node[] = [];
  for (let node = literal.parent; own && node && calls.length < mostCalls; node = node.parent)
    if (node.kind === SyntaxKind.CallExpression || node.kind === SyntaxKind.NewExpression) calls.push(node);
  for (const call of calls) {
    const expected = await checker.getContextualType(call as Expression);
    const found = expected ? await matched(await checker.getTypeAtLocation(call), expected, 0) : [];
    const others = await Promise.all(found.map(async (type) => ((await type.getSymbol())?.id === own?.id ? [] : type)));
    if (others.flat().length > 0) return others.flat();
  }
  return [];
}
