// What each level of Kotlin's search has under a name.

import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { expand, type Named, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { accessorsOf } from "./accessors.ts";
import { has, isExtension, isReference } from "./declared.ts";
import type { Imports } from "./imports.ts";
import { inSpace, isStatic, membersOf, staticsOf } from "./members.ts";
import { inReach } from "./reach.ts";
import { localsAt, receiversAt } from "./receivers.ts";

/** A receiver's own members, written or implicit. Java's accessors are marked by empty arguments. */
export function membersOn(resolver: Resolver, receiver: Value, use: Use, unit: Unit): Values {
  const declared = (name: string): Named[] => {
    const all = membersOf(resolver, receiver, name, unit);
    if (receiver.kind !== "declared") return all;
    if (use.kind === "name") return all.filter(({ declaration }) => isStatic(declaration));
    return isReference(use) && all.length > 0 ? all : staticsOf(resolver, receiver, name, unit);
  };
  const lookUp = (name: string): Values => inReach(resolver, declared(name), use, unit);
  const own = lookUp(use.name);
  const accessors = inSpace(own, use).length > 0 ? [] : accessorsOf(resolver, lookUp, use, unit);
  return plain(accessors.length > 0 ? [...own, ...accessors.map((one) => ({ ...one, args: [] }))] : own);
}

/** The extensions that are in sight, by level. */
export function extensionsAt(resolver: Resolver, imports: Imports, use: Use, unit: Unit): Values[] {
  const levels = localsAt(use, unit);
  if (resolver.members.named(use.name).some((one) => has(one, "extension")))
    for (const { value } of receiversAt(resolver, use, unit))
      if (value.kind === "instance") levels.push(membersOf(resolver, value, use.name, unit));
  return [...levels, ...imports.levels(use.name, unit)]
    .map((level) => level.filter(isExtension))
    .filter(({ length }) => length);
}

/** Without extensions. */
export function plain(values: Values): Values {
  return values.some(isExtension) ? values.filter((one) => !isExtension(one)) : values;
}

export function on(receiver: Value, members: Values): Values {
  return expand(members, (one) => (one.kind === "declared" ? [{ ...one, receiver }] : []));
}
