import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared } from "../../resolve/unit.ts";
import type { Values } from "../../resolve/value.ts";
import { accessorsOf } from "./accessors.ts";
import { has, isJava, packageOf } from "./declared.ts";
import { ownInstance } from "./hierarchy.ts";
import { membersOf } from "./members.ts";
import type { Packages } from "./packages.ts";

/** The `expect` declaration of an `actual` one, and the Kotlin property that a Java accessor overrides. */
export function counterpartsOf(resolver: Resolver, packages: Packages, declaration: Declared): Declared[] {
  const { unit, name, scope, kind, parameters } = declaration;
  const owner = unit.ownerOf(scope);
  if (isJava(unit)) {
    if (kind !== "method" || !owner || declaration.static) return [];
    const inherited = (text: string): Values =>
      membersOf(resolver, { ...ownInstance(resolver, owner), above: true }, text, unit);
    const properties = accessorsOf(resolver, inherited, { name, space: "call", role: "call" }, unit);
    const isAccessor = parameters?.length === Number(name.startsWith("set"));
    return isAccessor ? properties.flatMap((one) => (one.kind === "declared" ? [one.declaration] : [])) : [];
  }
  if (!has(declaration, "actual")) return [];
  const namesakes = owner
    ? counterpartsOf(resolver, packages, owner).flatMap((type) => type.unit.named(type.inner, name))
    : packages.all(packageOf(unit), name).filter((one) => has(one, "expect"));
  // The two must name their parameters alike.
  const labelsOf = (one: Declared): string | undefined => one.parameters?.map((parameter) => parameter.name).join();
  return namesakes.filter(
    (one) => one.space === declaration.space && (one.space === "type" || labelsOf(one) === labelsOf(declaration)),
  );
}
