// What a call's type variables stand for.
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { distinct, expand, unknown, type Value, type Values } from "../../resolve/value.ts";
import { isJava } from "./declared.ts";
import { join, viewAs } from "./hierarchy.ts";
import { type Argument, functionOf, type Variable, variableOf } from "./signature.ts";
import { isPrimitive, nameOf } from "./standard.ts";
import { valuesOf } from "./values.ts";

/** What a call runs, whoever declares it. */
export interface Callable {
  readonly variables: readonly Variable[];
  /** An extension's receiver, as it is declared and as it is given. */
  readonly receiver?: readonly [Values, Values];
  /** The type that each argument is passed for. */
  readonly wanted: readonly (Values | undefined)[];
  /** Whether the last argument alone goes to a variable number of parameters. */
  readonly endsInRest?: boolean;
  readonly result: () => Values;
}

/** Gives every variable a value, from the written type arguments, the receiver, the arguments and what lambdas return. */
export function infer(
  resolver: Resolver,
  { variables, receiver, wanted, endsInRest }: Callable,
  args: readonly Argument[],
  typeArguments: readonly Values[],
  unit: Unit,
  result: Values,
): Map<Variable, Values> {
  const found = new Map<Variable, Values>();
  const unify = ([pattern]: Values, given: Values): void => {
    const variable = variableOf(pattern);
    if (variable && given.length > 0)
      found.set(variable, join(resolver, distinct([...(found.get(variable) ?? []), ...given])));
    if (variable || !pattern || !("args" in pattern) || !given[0]) return;
    const view = viewAs(resolver, given[0], pattern);
    for (const [at, part] of (pattern.args ?? []).entries())
      unify(part, (view && "args" in view && view.args?.[at]) || []);
  };
  if (receiver) unify(...receiver);
  for (const [at, { value, lambda, how }] of args.entries()) {
    const pattern = wanted[at];
    if (!pattern || how === "spread" || !mentions(pattern, variables)) continue;
    const given = lambda ? [] : valuesOf(resolver, value, unit);
    const mayBeSpread = endsInRest && at === args.length - 1 && isJava(unit);
    unify(pattern, mayBeSpread ? expand(given, spread) : given);
    const returned = lambda && functionOf(resolver, pattern[0])?.args.at(-1);
    const needed = variables.filter((one) => mentions(result, [one]));
    if (returned && lambda.result && mentions(returned, needed))
      unify(returned, valuesOf(resolver, lambda.result, unit));
  }
  return new Map(variables.map((one, at) => [one, typeArguments[at] ?? found.get(one) ?? unknown]));
}

/** Java takes an array of objects for its elements. */
function spread(value: Value): Values {
  const elements = value.kind === "external" && nameOf(value) === "Array" ? value.args[0] : undefined;
  return elements && !isPrimitive(nameOf(elements[0]) ?? "") ? elements : [value];
}

export function mentions(type: Values, variables: readonly Variable[]): boolean {
  return type.some((value) => {
    const variable = variableOf(value);
    return variable
      ? variables.includes(variable)
      : "args" in value && value.args?.some((one) => mentions(one, variables));
  });
}
