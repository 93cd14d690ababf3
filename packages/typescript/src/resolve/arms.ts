import type { Type } from "typescript/async";

/** The members of a union, or else the type itself. */
export async function armsOf(type: Type | undefined): Promise<readonly Type[]> {
  if (!type) return [];
  return type.isUnionType() ? type.getTypes() : [type];
}
