import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Expression, Use } from "../../syntax/expression.ts";
import type { Found } from "./found.ts";
import type { Names } from "./names.ts";
import { isStandard } from "./standard-names.ts";
import { asValues, type Fit, isAbstract, isKnown, unify } from "./types.ts";

/** A trait's methods can be called where it is defined, imported under any name, or being implemented. */
export function isTraitInScope(
  resolver: Resolver,
  names: Names,
  trait: Value | undefined,
  use: Use,
  unit: Unit,
): boolean {
  if (trait?.kind !== "instance") return true;
  const isIt = (value: Value): boolean => value.kind === "declared" && value.declaration === trait.type;
  const means = (name: string): boolean =>
    resolver.lookUp({ ...use, kind: "name", name, space: "type" }, unit)?.some(isIt) ?? false;
  const home = unit.around(use.scope, ({ kind }) => kind === "attachment");
  return (
    means(trait.type.name) ||
    means("_") ||
    unit.imports.some((entry) => entry.name === trait.type.name && names.imports.bound(entry, unit).some(isIt)) ||
    (home?.bases ?? []).some((base) => resolver.evaluate(base, unit).some(isIt))
  );
}

/** Among impls of a generic trait, such as `From<A>` and `From<B>`, those whose parameters the arguments fit. */
export function chooseByArguments(
  resolver: Resolver,
  found: readonly Found[],
  { args, space }: Use,
  unit: Unit,
): { chosen: readonly Found[]; isCertain: boolean } {
  const isOpen = ({ impl, receiver }: Found): boolean =>
    (isKnown(impl?.trait) && impl.trait.args.length > 0) || receiver?.kind === "external";
  if (!args || (found.length < 2 && !found.some(isOpen))) return { chosen: found, isCertain: false };
  // A closure's parameters depend on the method that is chosen.
  const typeOf = (argument: Expression | undefined): Values => {
    if (!argument || (argument.kind === "operation" && argument.operator === "make Fn")) return unknown;
    return asValues(resolver.evaluate(argument, unit)).map((value) => (isVague(value) ? { kind: "unknown" } : value));
  };
  const fitOf = ({ declaration: { parameters = [], unit: home, static: isStatic } }: Found): Fit => {
    const given = args.slice(space === "method" || isStatic ? 0 : 1);
    const fits = parameters.map(({ type }, position) => {
      const wanted = type ? resolver.typeOf(type, home) : unknown;
      return wanted.some(isVague) ? "maybe" : unify(wanted, typeOf(given[position]), new Map());
    });
    if (fits.includes("no")) return "no";
    return fits.includes("yes") ? "yes" : "maybe";
  };
  const fits = found.map(fitOf);
  const having = (fit: Fit): Found[] => found.filter((_, position) => fits[position] === fit);
  if (fits.includes("yes")) return { chosen: having("yes"), isCertain: true };
  // With a single impl in reach, an argument is coerced to fit.
  const mayCoerce = found.every(({ impl }) => impl?.trait?.kind === "instance");
  return { chosen: fits.includes("maybe") || !mayCoerce ? having("maybe") : found, isCertain: false };
}

/** A type that may stand for another: a library's alias, an associated type, or a value that is only named. */
function isVague(value: Value): boolean {
  if (value.kind === "instance") return isAbstract(value.type) && !value.type.isTypeParameter;
  return value.kind === "external" && (!value.instance || !isStandard(value));
}
