import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { expand, isFunction, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Expression } from "../../syntax/expression.ts";
import { companionOf, has } from "./declared.ts";

/** What an expression gives where a value is needed. */
export function valuesOf(resolver: Resolver, expression: Expression, unit: Unit): Values {
  return asValues(resolver, resolver.evaluate(expression, unit));
}

/** In Kotlin, an object's name is its instance, a class's name its companion, and a Java getter a property. */
export function asValues(resolver: Resolver, values: Values): Values {
  return expand(values, (value: Value): Values => {
    if (value.kind === "module" || (value.kind === "external" && !value.instance)) return unknown;
    if (value.kind !== "declared") return [value];
    const { declaration } = value;
    if (isFunction(declaration)) return resolver.call(value, [], declaration.unit);
    const type = has(declaration, "object") ? declaration : companionOf(declaration);
    return type ? [{ kind: "instance", type, args: [] }] : unknown;
  });
}
