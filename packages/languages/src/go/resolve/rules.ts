import type { FileRole } from "@rie/model";
import type { CreateRules } from "../../resolve/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { faults } from "./faults.ts";
import { type Fit, interfacesOf } from "./method-sets.ts";
import { Names } from "./names.ts";
import { operate } from "./operations.ts";
import { isTest, Packages } from "./packages.ts";
import { restate } from "./restate.ts";
import { resultOf } from "./results.ts";
import { select } from "./selectors.ts";
import { fits, signatureOf } from "./signatures.ts";

export const createRules: CreateRules = (sources, resolver) => {
  const packages = new Packages(sources);
  const names = new Names(resolver, packages);
  const fitting = (type: Declared, fit: Fit): Declared[] => {
    const all = resolver.memo.get(`fits ${type.id} ${type.unit.file}`, [], () => [
      ...interfacesOf(resolver, packages, type),
    ]);
    return all.flatMap(([base, how]) => (how === fit ? [base] : []));
  };
  return {
    inScope: (name, scope, unit) => names.inScope(name, scope, unit),
    inModule: (id, { name }, unit) => names.inPackage(packages.byId(id), name, unit),
    imported: (entry, unit) => names.imported(entry, unit),
    targetsOf: (entry, unit) => names.targetsOf(entry, unit),
    member: (receiver, use, unit) => select(resolver, packages, receiver, use, unit),
    operate: (operator, operands) => operate(resolver, operator, operands),
    call: (callee, args, unit) => resultOf(resolver, callee, args, unit),
    narrow: (found, use, unit) =>
      use.kind === "name"
        ? found
        : found.filter((one) => one.kind !== "declared" || packages.canName(unit, one.declaration)),
    restate: (use, bound) => restate(resolver, use, bound),
    // A name with a declaration for each build depends on them all.
    reaches: (use, unit) => {
      const bound = resolver.bind(use, unit);
      const files = bound.map((one) => (one.kind === "declared" ? one.declaration.unit.file : ""));
      return files.includes("") ? [] : files;
    },
    impliedBases: (type) => fitting(type, "sure"),
    possibleBases: (type) => fitting(type, "possible"),
    // A struct's method hides that of a struct that it embeds, and never runs in its place.
    overrides: (member, base) => {
      if (member.kind !== "method" || base.unit.ownerOf(base.scope)?.kind !== "interface") return false;
      const [own, wanted] = [signatureOf(resolver, member), signatureOf(resolver, base)];
      return fits(wanted, own) || fits(own, wanted);
    },
    faults: faults(resolver, packages),
    roleOf: (unit) => roleOf(unit, packages),
  };
};

/** A file is compiled with its package, so one that acts though nothing names it is not unused. */
function roleOf(unit: Unit, packages: Packages): FileRole | undefined {
  if (isTest(unit)) return "test";
  const { name, folder } = packages.of(unit);
  const isImportable = name !== "main" && !/(?:^|\/)internal(?:\/|$)/.test(folder);
  if (isImportable || unit.facts.exportsToC) return "offered";
  const own = unit.declaredIn(0).filter(({ key }) => key);
  const isRun = own.some((one) => one.name === "init" || (one.name === "main" && name === "main"));
  const addsMethods = unit.declarations.some(
    (one) => one.kind === "attachment" && unit.named(0, one.name).length === 0,
  );
  const usesC = unit.imports.some(({ specifier }) => specifier === "C");
  return isRun || unit.facts.acts || addsMethods || usesC || own.length === 0 ? "started" : undefined;
}
