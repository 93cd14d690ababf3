import { countFault, type Faults, type Lack, ofAll } from "../../resolve/faults.ts";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { isFunction, isType, type Value, type Values } from "../../resolve/value.ts";
import type { Expression, Use } from "../../syntax/expression.ts";
import { levelsOf, membersOf } from "./embedding.ts";
import type { Packages } from "./packages.ts";
import { select } from "./selectors.ts";

export function faults(resolver: Resolver, packages: Packages): Faults {
  /** `f(g())` passes all of g's results. */
  const mayBeSeveral = ([only, other]: readonly Expression[], unit: Unit): boolean =>
    only?.kind === "call" &&
    !other &&
    !resolver
      .evaluate(only, unit)
      .every((one) => one.kind === "instance" || (one.kind === "external" && /^(?:string|int|bool)$/.test(one.name)));

  /** `T.method` takes its receiver first. */
  const parametersOf = (callee: Value, use: Use, unit: Unit): Declared["parameters"] => {
    const own =
      callee.kind === "declared" && isFunction(callee.declaration) ? callee.declaration.parameters : undefined;
    const holders = use.kind === "member" ? resolver.evaluate(use.of, unit) : [];
    const isUnbound = holders.some((one) => one.kind === "declared" && isType(one.declaration));
    return own && isUnbound ? [{ name: "receiver", type: undefined }, ...own] : own;
  };

  /** The methods of an interface that a value which is used as one does not have. */
  const lacks = (at: number, [wanted, other]: Values, value: Expression, unit: Unit): Lack[] => {
    if (wanted?.kind !== "instance" || wanted.type.kind !== "interface" || other) return [];
    const [given, alternative] = resolver.evaluate(value, unit);
    if (given?.kind !== "instance" || given.type.isTypeParameter || alternative) return [];
    const required = levelsOf(resolver, wanted).flatMap((level) => level.flatMap((one) => membersOf(resolver, one)));
    const isOther = (member: Declared) => (one: Value) =>
      one.kind === "declared" && one.declaration.parameters?.length !== member.parameters?.length;
    return required.flatMap((member) => {
      const use: Use = { kind: "name", name: member.name, at, scope: 0, within: undefined, role: "read" };
      const isLacked = select(resolver, packages, given, use, given.type.unit).every(isOther(member));
      return isLacked && packages.canName(given.type.unit, member) ? { at, type: given.type.name, member } : [];
    });
  };

  return {
    ofCall: (use, bound, unit) =>
      ofAll(bound, (callee) => {
        const { name, args = [] } = use;
        const parameters = parametersOf(callee, use, unit);
        if (!parameters || (parameters.length > 0 && mayBeSeveral(args, unit))) return undefined;
        const isVariadic = parameters.at(-1)?.rest === true;
        const least = parameters.length - Number(isVariadic);
        return countFault(name, args.length, least, isVariadic ? Number.POSITIVE_INFINITY : least);
      }),
    isUndefined(use, holders, unit) {
      if (use?.kind !== "name")
        return holders.every(
          (one) => one.kind === "module" || (use && select(resolver, packages, one, use, unit).length === 0),
        );
      // The name of a library's package need not be in its path.
      return use.detail !== "receiver" || !unit.imports.some(({ specifier }) => /^[^/]*\.|^C$/.test(specifier));
    },
    // A type owes an interface nothing until a value of it is used as one.
    lacksIn: (unit, uses) => [
      ...unit.declarations.flatMap(({ marks, at, type, value }) =>
        marks?.includes("conversion") && type && value ? lacks(at, resolver.typeOf(type, unit), value, unit) : [],
      ),
      ...uses().flatMap((use) => {
        const [callee, other] = use.role === "call" && use.args?.length ? resolver.bind(use, unit) : [];
        if (callee?.kind !== "declared" || other) return [];
        return (parametersOf(callee, use, unit) ?? []).flatMap(({ type }, position) => {
          const value = use.args?.[position];
          return type && value ? lacks(use.at, resolver.typeOf(type, callee.declaration.unit), value, unit) : [];
        });
      }),
    ],
  };
}
