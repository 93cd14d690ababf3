import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  expand,
  external,
  type Instance,
  instancesOf,
  isType,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { levelsOf, membersOf, underlying } from "./embedding.ts";
import { memberOfLibrary, opaque } from "./libraries.ts";
import { isExported, type Packages } from "./packages.ts";
import { basicTypes, containers, knownMethods } from "./standard.ts";

/** What `receiver.name` means, or the `name` before a colon in a literal. Empty when the type has no such member. */
export function select(resolver: Resolver, packages: Packages, receiver: Value, use: Use, unit: Unit): Values {
  if (use.detail === "key") {
    const found = keyAsName(resolver, receiver, use, unit);
    if (found) return found;
  }
  if (receiver.kind === "external") return memberOfLibrary(receiver, use.name);
  const [type] = receiver.kind === "declared" && isType(receiver.declaration) ? instancesOf([receiver]) : [receiver];
  return type?.kind === "instance" ? shallowest(resolver, packages, type, use.name, unit) : unknown;
}

/** Whether a type that cannot be seen into may have a member. Of a library's, only the exported can be named. */
export function mayHave(type: Value, name: string): boolean {
  if (type.kind !== "external") return type.kind === "unknown";
  if (!isExported(name) || containers.has(type.name) || basicTypes.has(type.name)) return false;
  const known = knownMethods.get(type.name);
  return known ? Object.hasOwn(known, name) : type.name !== "comparable";
}

/** Two members at one depth would not compile, so only an unseen type that is shallower casts doubt on a member. */
function shallowest(resolver: Resolver, packages: Packages, receiver: Instance, name: string, unit: Unit): Values {
  const unseen: Value[] = [];
  for (const level of levelsOf(resolver, receiver)) {
    const found = expand(level, (holder) =>
      membersOf(resolver, holder, name)
        .filter((declaration) => packages.canName(unit, declaration))
        .map((declaration) => ({ kind: "declared", declaration, receiver, holder: holder.type as Instance })),
    );
    // A method of an unnamed interface is no symbol, so its callers are shown at the methods that may run.
    const isUnnamed = found.some(
      (one) => one.kind === "declared" && one.declaration.kind === "method" && !one.declaration.key,
    );
    if (isUnnamed) return unknown;
    if (found.length > 0) return receiver.type.kind === "interface" ? found : [...found, ...unseen];
    for (const { type } of level)
      if (mayHave(type, name)) unseen.push(...(type.kind === "external" ? memberOfLibrary(type, name) : unknown));
  }
  return unseen;
}

/** The keys of a map or an array are values. Of a type that cannot be seen into, a key may be that or a field. */
function keyAsName(resolver: Resolver, receiver: Value, use: Use, unit: Unit): Values | undefined {
  const [type] = underlying(resolver, [receiver]);
  if (type?.kind === "instance") return undefined;
  const found = resolver.lookUp({ ...use, kind: "name" }, unit);
  if (type?.kind === "external" && containers.has(type.name)) return found ?? external(use.name);
  const values = (found ?? []).filter((one) => one.kind === "declared" && one.declaration.kind === "variable");
  if (type?.kind !== "external") return [...values, ...unknown];
  return values.length > 0 && !isExported(use.name) ? values : [...values, ...opaque];
}
