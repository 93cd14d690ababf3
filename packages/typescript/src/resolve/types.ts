import type { Node } from "typescript/ast";
import type { Checker, Type } from "typescript/async";

/** The members of a union, or else the type itself. */
export async function armsOf(type: Type | undefined): Promise<readonly Type[]> {
  if (!type) return [];
  return type.isUnionType() ? type.getTypes() : [type];
}

/** Of the class, the interface or the type alias that a name means. */
export async function typeParametersOf(checker: Checker, name: Node): Promise<readonly Type[]> {
  const symbol = await checker.getSymbolAtLocation(name);
  const declared = symbol && (await checker.getDeclaredTypeOfSymbol(symbol));
  return (
    (await (declared?.isClassOrInterface() ? declared.getTypeParameters() : declared?.getAliasTypeArguments())) ?? []
  );
}
