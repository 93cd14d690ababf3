import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { external, named, unknown, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { isAccessible } from "./declared.ts";
import { ancestorsOf, ownInstance } from "./hierarchy.ts";
import { Overloads } from "./overloads.ts";

export function constructorsOf({ unit, inner }: Declared): Values {
  return named(unit.named(inner, "constructor").filter(({ kind }) => kind === "constructor"));
}

/** None may fit, where the call runs one that the compiler writes, as for a record. */
export function chooseConstructor(resolver: Resolver, all: Values, use: Use, unit: Unit): Values {
  const overloads = new Overloads(resolver, use, unit);
  overloads.offer(all.filter((one) => one.kind === "declared" && isAccessible(one.declaration, unit)));
  return overloads.winners();
}

/** What `this(…)` or `super(…)` runs. */
export function delegatedTo(resolver: Resolver, use: Use, unit: Unit): Values {
  const type = unit.around(use.scope, (_, { kind }) => kind === "type");
  const target = type && ancestorsOf(resolver, ownInstance(resolver, type))[use.name === "this" ? 0 : 1];
  if (target?.kind === "unknown") return unknown;
  const found = target?.kind === "instance" ? chooseConstructor(resolver, constructorsOf(target.type), use, unit) : [];
  return found.length > 0 ? found : external(use.name);
}
