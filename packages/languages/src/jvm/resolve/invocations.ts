import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { expand, isFunction, isType, type Value, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { chooseConstructor, constructorsOf } from "./constructors.ts";
import { has, isJava } from "./declared.ts";
import { membersOf } from "./members.ts";
import { Overloads } from "./overloads.ts";
import { argumentOf } from "./signature.ts";
import { asValues } from "./values.ts";

/** The `invoke` that Kotlin runs for a call of a value, of an object, or of a class of which no constructor fits. */
export function invokedBy(resolver: Resolver, callee: Value, use: Use, unit: Unit): Values {
  if (callee.kind !== "declared" || use.role !== "call" || isJava(unit)) return [];
  const { declaration } = callee;
  if (isFunction(declaration) || declaration.kind === "type" || resolver.members.named("invoke").length === 0)
    return [];
  const all = expand(asValues(resolver, resolver.read(callee)), (held) => membersOf(resolver, held, "invoke", unit));
  if (all.length === 0 || (isType(declaration) && isCreated(resolver, declaration, use, unit))) return [];
  const overloads = new Overloads(resolver, use, unit);
  overloads.offer(all);
  return overloads.winners();
}

function isCreated(resolver: Resolver, type: Declared, use: Use, unit: Unit): boolean {
  if (has(type, "fun")) return use.args?.length === 1 && use.args.every((one) => argumentOf(one).lambda);
  if (type.kind !== "class" || has(type, "object")) return false;
  const constructors = constructorsOf(type);
  return constructors.length > 0 ? chooseConstructor(resolver, constructors, use, unit).length > 0 : !use.args?.length;
}
