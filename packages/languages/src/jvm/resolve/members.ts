// The members that a type of the repository has under a name.

import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { instancesOf, isFunction, isType, type Named, type Value } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { companionOf, has, isAccessible, isJava } from "./declared.ts";
import { ancestorsOf, ownInstance } from "./hierarchy.ts";
import { inBox } from "./passing.ts";
import { signatureOf, variableOf } from "./signature.ts";
import { nameOf } from "./standard.ts";

/** All of every space, the nearest first. One that is hidden or overridden is left out. */
export function membersOf(resolver: Resolver, receiver: Value, name: string, from: Unit): Named[] {
  const type = receiver.kind === "declared" ? instancesOf([receiver])[0] : receiver;
  if (type?.kind !== "instance") return [];
  const found: Named[] = [];
  const ancestors = ancestorsOf(resolver, type);
  for (const holder of type.above ? ancestors.slice(1) : ancestors) {
    if (holder.kind !== "instance") continue;
    for (const declaration of holder.type.unit.named(holder.type.inner, name)) {
      if (!isAccessible(declaration, from)) continue;
      if (holder.type !== type.type && !isInherited(declaration, holder.type)) continue;
      const member: Named = {
        kind: "declared",
        declaration: isCompanionName(declaration) ? (companionOf(holder.type) ?? declaration) : declaration,
        receiver,
        holder,
      };
      if (!found.some((near) => near.holder !== holder && hides(resolver, near, member))) found.push(member);
    }
  }
  return found;
}

/** Java passes down neither what is private nor an interface's static methods. */
function isInherited(member: Declared, owner: Declared): boolean {
  if (!isJava(member.unit)) return true;
  return !has(member, "private") && !(member.static && member.kind === "method" && owner.kind === "interface");
}

/** What `Type.name` may be: the type's own, or its companion's. */
export function staticsOf(resolver: Resolver, type: Named, name: string, from: Unit): Named[] {
  const { declaration } = type;
  const companion = companionOf(declaration);
  const own = membersOf(resolver, type, name, from);
  const shared = companion ? membersOf(resolver, { kind: "instance", type: companion, args: [] }, name, from) : [];
  return has(declaration, "object") ? own : [...own.filter((one) => isStatic(one.declaration)), ...shared];
}

/** The reader declares a companion's name as an alias of it. */
function isCompanionName(declaration: Declared): boolean {
  return declaration.kind === "type" && has(declaration, "object");
}

export function isStatic(declaration: Declared): boolean {
  return declaration.static === true || isType(declaration) || declaration.kind === "type";
}

/** Those of a use's space. In Java a call is of a method, and in Kotlin also of a class or of a value. */
export function inSpace<T extends Value>(values: readonly T[], { space }: Pick<Use, "space">): T[] {
  return values.filter(
    (one) => one.kind !== "declared" || !space || !one.declaration.space || one.declaration.space === space,
  );
}

/** A name as a value is a variable's, or else a type's. */
export function valueOrType<T extends Value>(values: readonly T[], use: Pick<Use, "space">): T[] {
  const found = inSpace(values, use);
  return found.length > 0 || use.space !== "value" ? found : inSpace(values, { space: "type" });
}

export function overrides(resolver: Resolver, member: Declared, base: Declared): boolean {
  const [owner, holder] = [member, base].map(({ unit, scope }) => unit.ownerOf(scope));
  if (!owner || !holder || member.static || base.static || has(base, "private") || has(member, "private")) return false;
  const own = ownInstance(resolver, owner);
  const view = ancestorsOf(resolver, own).find((one) => one.kind === "instance" && one.type === holder);
  const inherited: Named = { kind: "declared", declaration: base, ...(view?.kind === "instance" && { holder: view }) };
  return hides(resolver, { kind: "declared", declaration: member, holder: own }, inherited);
}

function hides(resolver: Resolver, near: Named, far: Named): boolean {
  const [one, other] = [near.declaration, far.declaration];
  if (has(one, "component")) return !other.parameters?.length;
  if (one.space !== other.space || one.parameters?.length !== other.parameters?.length) return false;
  if (!isFunction(one) && !one.parameters) return true;
  const [mine = [], theirs = []] = [near, far].map((member) => {
    const { receiver, parameters } = signatureOf(resolver, member);
    return [...(receiver ? [receiver] : []), ...parameters.map(({ type }) => type)];
  });
  const isMarked = has(one, "override") || has(one, "@Override");
  const isMixed = !isJava(one.unit) || !isJava(other.unit);
  const isAlike = (a: Value | undefined, b: Value | undefined): boolean => {
    if (variableOf(b)) return variableOf(a) !== undefined || isMarked || nameOf(a) === "Object";
    if (a?.kind === "instance") return b?.kind === "instance" && a.type === b.type;
    if (a?.kind !== "external" || b?.kind !== "external")
      return isMarked && (a?.kind === "unknown" || b?.kind === "unknown");
    const [left, right] = [a, b].map((type) => nameOf(isMixed ? inBox(type) : type)?.replace(/.*\./, ""));
    return left === right && (left !== "Array" || isAlike(a.args[0]?.[0], b.args[0]?.[0]));
  };
  return mine.every((type, position) => isAlike(type[0], theirs[position]?.[0]));
}
