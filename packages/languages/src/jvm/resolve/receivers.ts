import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { type Instance, named, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { companionOf, has } from "./declared.ts";
import { ancestorsOf, ownInstance } from "./hierarchy.ts";
import { isLibraryLambda } from "./standard.ts";
import { asValues } from "./values.ts";

/** Something whose members Kotlin code can name without writing it: an instance, or a type for its static members. */
export interface Receiver {
  readonly value: Value;
  /** What follows `this@`. A type's static side has none. */
  readonly label: string | undefined;
}

/** The implicit receivers at a place, the innermost first. A lambda's is worked out only when the search gets to it. */
export function* receiversAt(resolver: Resolver, { scope: start, at }: Use, unit: Unit): Generator<Receiver> {
  let hasInstance = true;
  for (let scope = start; scope > 0; scope = unit.scopes[scope]?.parent ?? 0) {
    const type = unit.scopes[scope]?.kind === "type" ? unit.ownerOf(scope) : undefined;
    if (!type) {
      const declared = unit.named(scope, "this");
      if (declared.length > 0) yield* declaredReceivers(resolver, declared, at);
      continue;
    }
    const instance = ownInstance(resolver, type);
    if (hasInstance || has(type, "object")) yield { value: instance, label: type.name };
    yield { value: named([type])[0] as Value, label: undefined };
    yield* companionsOf(resolver, instance);
    if (unit.scopes[type.scope]?.kind === "type" && !has(type, "inner")) hasInstance = false;
  }
}

/** The receivers that a function or a lambda has bound by an offset, the latest first. */
function* declaredReceivers(resolver: Resolver, declared: readonly Declared[], at: number): Generator<Receiver> {
  for (const declaration of declared.toReversed()) {
    if ((declaration.from ?? 0) > at) continue;
    for (const value of held(resolver, declaration))
      yield { value, label: isLibraryLambda(value) ? undefined : (declaration.marks?.[0] ?? "") };
  }
}

/** A type's own companion, and those of the classes above it. */
function* companionsOf(resolver: Resolver, instance: Instance): Generator<Receiver> {
  for (const base of ancestorsOf(resolver, instance)) {
    const companion =
      base.kind === "instance" && (base === instance || base.type.kind !== "interface") && companionOf(base.type);
    if (companion) yield { value: { kind: "instance", type: companion, args: [] }, label: "Companion" };
  }
}

function held(resolver: Resolver, declaration: Declared): Values {
  return asValues(resolver, resolver.read({ kind: "declared", declaration }));
}

/** The locals of a name that are bound at a use, by scope from the inside out. */
export function localsAt({ name, scope: start, at }: Use, unit: Unit): Values[] {
  const levels: Values[] = [];
  for (let scope = start; scope > 0; scope = unit.scopes[scope]?.parent ?? 0) {
    const namesakes = unit.named(scope, name);
    if (namesakes.length === 0 || unit.scopes[scope]?.kind === "type") continue;
    const bound = namesakes.filter(({ from = 0 }) => from <= at);
    const latest = bound.findLast(({ space }) => space === "value");
    if (bound.length > 0) levels.push(named(bound.filter((one) => one.space !== "value" || one === latest)));
  }
  return levels;
}
