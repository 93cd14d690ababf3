import type { Bindings } from "../../resolve/generics.ts";
import type { Declared } from "../../resolve/unit.ts";
import {
  type External,
  expand,
  type Instance,
  instancesOf,
  isType,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import { isNumber, shortName } from "./standard-names.ts";

export type Type = Instance | External;
export type Fit = "yes" | "maybe" | "no";

/** Whether a type is one that a pattern stands for. Binds the pattern's type parameters on the way. */
export function unify(patterns: Values, actuals: Values, bindings: Bindings): Fit {
  const [[pattern], [actual]] = [patterns, actuals];
  if (pattern?.kind === "instance" && pattern.type.isTypeParameter) {
    if (actuals.some(({ kind }) => kind !== "unknown") && !bindings.has(pattern.type))
      bindings.set(pattern.type, actuals);
    return "maybe";
  }
  if (patterns.length !== 1 || actuals.length !== 1 || !isKnown(pattern) || !isKnown(actual)) return "maybe";
  if (pattern.kind === "instance" || actual.kind === "instance") {
    if (pattern.kind !== "instance" || actual.kind !== "instance" || pattern.type !== actual.type) return "no";
  } else if (shortName(pattern) !== shortName(actual)) {
    return [pattern, actual].some(({ name }) => name === "number") && isNumber(pattern) && isNumber(actual)
      ? "maybe"
      : "no";
  }
  const fits = pattern.args.map((one, position) => unify(one, actual.args[position] ?? unknown, bindings));
  return fits.includes("no") ? "no" : "yes";
}

/** Puts types in place of parameters. `special` may replace any other type, such as a trait's `Self`. */
export function fill(values: Values, bindings: Bindings, special?: (type: Instance) => Values | undefined): Values {
  return expand(values, (value): Values => {
    if (!isKnown(value)) return [value];
    if (value.kind === "instance") {
      const given = value.type.isTypeParameter ? (bindings.get(value.type) ?? unknown) : special?.(value);
      if (given) return given;
    }
    return value.args.length > 0
      ? [{ ...value, args: value.args.map((one) => fill(one, bindings, special)) }]
      : [value];
  });
}

/** The name of a struct without fields is its value. */
export function asValues(values: Values): Values {
  return expand(values, (value) =>
    value.kind === "declared" && isType(value.declaration) ? instancesOf([value]) : [value],
  );
}

export function isKnown(value: Value | undefined): value is Type {
  return value?.kind === "instance" || value?.kind === "external";
}

/** A type parameter, a trait or a trait's associated type: all that is known of it is its bounds. */
export function isAbstract({ kind }: Declared): boolean {
  return kind === "interface" || kind === "type";
}

export function argumentOf(type: Value | undefined, position: number): Values {
  return (isKnown(type) && type.args[position]) || unknown;
}
