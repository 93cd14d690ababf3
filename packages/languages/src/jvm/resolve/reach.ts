import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Named } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { has, isJava, packageOf } from "./declared.ts";
import { ancestorsOf, ownInstance } from "./hierarchy.ts";

/** Leaves out the private and protected members that a place cannot name, though other code in its file may. */
export function inReach(resolver: Resolver, members: Named[], use: Use, unit: Unit): Named[] {
  const isInside = (test: (type: Declared) => boolean): boolean =>
    unit.around(use.scope, (type, { kind }) => kind === "type" && test(type)) !== undefined;
  const isReached = ({ declaration }: Named): boolean => {
    const home = declaration.unit;
    const isPrivate = has(declaration, "private");
    if (declaration.space === "type" || !(isPrivate || has(declaration, "protected"))) return true;
    const holder = home.ownerOf(declaration.scope);
    const owner = holder?.name === "<companion>" ? home.ownerOf(holder.scope) : holder;
    if (isPrivate) return isJava(home) || isInside((type) => type === owner);
    if ((isJava(home) || isJava(unit)) && packageOf(home) === packageOf(unit)) return true;
    return isInside((type) =>
      ancestorsOf(resolver, ownInstance(resolver, type)).some((one) => one.kind === "instance" && one.type === owner),
    );
  };
  return members.every(isReached) ? members : members.filter(isReached);
}
