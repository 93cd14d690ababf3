import { type Bindings, bindArguments, ownArguments, substitute } from "../../resolve/generics.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import { externalInstance, isFunction, type Named, unknown, type Value, type Values } from "../../resolve/value.ts";
import { underlying } from "./embedding.ts";
import { basicTypes } from "./standard.ts";

/** The result of a generic function, with the type arguments that are written and those that its arguments show. */
export function genericResult(resolver: Resolver, callee: Named, args: readonly Values[]): Values {
  const { declaration } = callee;
  const { parameters = [], type: result, unit } = declaration;
  const own = ownArguments(resolver, declaration).flat();
  const inferred: Bindings = new Map();
  let steps = 0;
  const unify = ([pattern]: Values, given: Values): void => {
    const [value] = given.length === 1 ? asTyped(resolver, given[0] as Value) : [];
    if (!value || value.kind === "unknown" || (pattern?.kind !== "instance" && pattern?.kind !== "external")) return;
    if (pattern.kind === "instance" && pattern.type.isTypeParameter) {
      // An untyped constant gives way to a later argument.
      const [before] = inferred.get(pattern.type) ?? [];
      if (!before || (before.kind === "external" && basicTypes.has(before.name))) inferred.set(pattern.type, [value]);
      return;
    }
    const [wanted, actual] = [[pattern], [value]].map(
      (one) => (isSame(pattern, value) ? one : underlying(resolver, one))[0],
    );
    if (!wanted || !actual || !isSame(wanted, actual)) return;
    const parts = argumentsOf(actual);
    for (const [position, part] of argumentsOf(wanted).entries())
      if (steps++ < mostSteps) unify(part, parts[position] ?? unknown);
  };

  for (const [position, given] of args.entries()) {
    const { type, rest } = parameters[Math.min(position, parameters.length - 1)] ?? {};
    const pattern = type ? resolver.typeOf(type, unit) : unknown;
    unify(rest ? (argumentsOf(pattern[0])[0] ?? unknown) : pattern, given);
  }
  for (const [type, values] of bindArguments(resolver, declaration, callee.args ?? [], new Map()))
    if (values !== unknown) inferred.set(type, values);
  // In `[S ~[]E, E any]`, S tells E.
  for (const parameter of own) {
    const known = parameter.kind === "instance" && inferred.get(parameter.type);
    const bound = known && resolver.members.basesOf(parameter);
    if (known && bound && bound.length === 1 && argumentsOf(bound[0]).length > 0) unify(bound, known);
  }
  return result ? substitute(resolver.typeOf(result, unit), inferred) : unknown;
}

/** A type may hold itself. */
const mostSteps = 64;

/** A function's name as a value of its type. */
function asTyped(resolver: Resolver, value: Value): Values {
  if (value.kind !== "declared") return [value];
  const { type, parameters = [], unit } = value.declaration;
  if (!isFunction(value.declaration)) return unknown;
  const parts = [type, ...parameters.map((one) => one.type)].map((one) => (one ? resolver.typeOf(one, unit) : unknown));
  return substitute(externalInstance("func", ...parts), new Map());
}

function isSame(a: Value, b: Value): boolean {
  if (a.kind === "instance") return b.kind === "instance" && a.type === b.type;
  return a.kind === "external" && b.kind === "external" && a.name === b.name;
}

function argumentsOf(value: Value | undefined): readonly Values[] {
  return value?.kind === "instance" || value?.kind === "external" ? value.args : [];
}
