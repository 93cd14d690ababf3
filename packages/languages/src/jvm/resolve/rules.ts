import type { CreateRules } from "../../resolve/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { expand, externalInstance, isFunction, isType, unknown, type Value } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { accessorsOf } from "./accessors.ts";
import { chooseConstructor, constructorsOf, delegatedTo } from "./constructors.ts";
import { counterpartsOf } from "./counterparts.ts";
import { has, isAccessible, isJava } from "./declared.ts";
import { faults } from "./faults.ts";
import { ancestorsOf } from "./hierarchy.ts";
import { Imports } from "./imports.ts";
import { invokedBy } from "./invocations.ts";
import { JavaNames } from "./java-names.ts";
import { kotlinMember } from "./kotlin-members.ts";
import { chooseInKotlin, kotlinName } from "./kotlin-names.ts";
import { overrides, valueOrType } from "./members.ts";
import { operate } from "./operations.ts";
import { Overloads } from "./overloads.ts";
import { Packages } from "./packages.ts";
import { typeAtCall } from "./results.ts";
import { createRoles } from "./roles.ts";
import { statuses } from "./statuses.ts";

export const createRules: CreateRules = (sources, resolver) => {
  const packages = new Packages(sources);
  const imports = new Imports(resolver, packages);
  const java = new JavaNames(resolver, imports);

  /** Whether a use on a value of unknown type can mean a member that has its name. */
  const mayMean = (value: Value, use: Use, unit: Unit): boolean => {
    if (value.kind !== "declared" || value.receiver || value.declaration.scope === 0) return true;
    const { declaration } = value;
    if (!isAccessible(declaration, unit) || has(declaration, "extension")) return false;
    if (!Number.isFinite(packages.modules.distance(unit.file, declaration.unit.file))) return false;
    if (use.detail === "operator" && !has(declaration, "operator")) return false;
    if (!isFunction(declaration))
      return (
        use.space === (declaration.space ?? use.space) ||
        (use.space === "call" && !isJava(unit) && !isType(declaration))
      );
    const overloads = new Overloads(resolver, use, unit);
    overloads.offer(use.space === "call" ? [value] : []);
    return overloads.winners().length > 0;
  };

  return {
    // Both languages rank what their scopes have, so the innermost one answers for all.
    inScope(name, _, unit) {
      if (name.role === "call" && (name.name === "this" || name.name === "super"))
        return delegatedTo(resolver, name, unit);
      return isJava(unit) ? java.lookUp(name, unit) : kotlinName(resolver, imports, name, unit);
    },
    inModule(id, use, unit) {
      const lookUp = (name: string) => packages.declared(id, name, unit);
      const own = lookUp(use.name);
      const found = isJava(unit)
        ? java.choose(valueOrType(own, use), use, unit)
        : chooseInKotlin(resolver, own, use, unit);
      const accessors = found.length > 0 ? found : accessorsOf(resolver, lookUp, use, unit);
      return accessors.length > 0 ? accessors : packages.beyond(id, use.name, unit);
    },
    member: (receiver, use, unit) =>
      isJava(unit) ? java.member(receiver, use, unit) : kotlinMember(resolver, imports, receiver, use, unit),
    imported: (entry, unit) => imports.imported(entry, unit),
    targetsOf: (entry, unit) => imports.targetsOf(entry, unit),
    operate: (operator, operands, unit) => operate(resolver, operator, operands, unit),
    call(callee, [use, ...typeArguments], unit) {
      if (callee.kind !== "external") return undefined;
      const [verb, position] = callee.name.split(" ");
      if (verb === "lambda") return externalInstance("function", unknown);
      if (use?.kind !== "name" && use?.kind !== "member") return undefined;
      return typeAtCall(resolver, use, typeArguments, unit, position === undefined ? undefined : Number(position));
    },
    narrow(found, use, unit) {
      const [first] = found;
      if (first?.kind === "declared" && first.declaration.kind === "constructor")
        return chooseConstructor(resolver, found, use, unit);
      return use.kind === "member" ? found.filter((one) => mayMean(one, use, unit)) : found;
    },
    runs: (bound, use, unit) => expand(bound, (callee) => invokedBy(resolver, callee, use, unit)),
    makesEdge: (_, target) => isType(target) || target.scope === 0,
    ancestry: (type) => ancestorsOf(resolver, type).map((one) => [one]),
    constructorsOf,
    counterpartsOf: (symbol) => counterpartsOf(resolver, packages, symbol),
    reaches: (use, unit) => packages.variantsAmong(resolver.bind(use, unit), unit),
    overrides: (member, base) => overrides(resolver, member, base),
    statuses: statuses(resolver, packages),
    faults: faults(resolver),
    roleOf: createRoles(sources, packages.modules),
  };
};
