import type { ReferenceKind } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import { expand, isFunction, isType, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";

/** Settles what the reader had to leave open, and makes a use of an embedded field one of the type that names it. */
export function restate(resolver: Resolver, use: Use, bound: Values): readonly [Use, Values] | undefined {
  if (bound.some(isEmbedded)) {
    const types = expand(bound, (value) => {
      if (value.kind !== "declared" || !isEmbedded(value)) return [value];
      const { type, unit } = value.declaration;
      const written = type?.kind === "operation" ? type.operands[0] : type;
      const head = written?.kind === "apply" ? written.of : written;
      return head?.kind === "name" || head?.kind === "member" ? resolver.bind(head, unit) : [];
    });
    return [use.role === "call" ? { ...use, role: "read" } : use, types];
  }
  const role = roleOf(use, bound[0] as Value);
  if (!role) return undefined;
  const { detail, ...rest } = use;
  return [{ ...rest, ...(detail && detail !== "key" && { detail }), role }, bound];
}

function roleOf({ role, detail, args }: Use, value: Value): ReferenceKind | undefined {
  const declaration = value.kind === "declared" ? value.declaration : undefined;
  if (detail === "key") return declaration && declaration.kind !== "property" ? "read" : undefined;
  if (role !== "read") return undefined;
  if (args && (!declaration || isFunction(declaration) || isType(declaration))) return "call";
  return declaration && (isType(declaration) || declaration.kind === "type") ? "type" : undefined;
}

function isEmbedded(value: Value): boolean {
  return value.kind === "declared" && value.declaration.marks?.[0] === "embedded";
}
