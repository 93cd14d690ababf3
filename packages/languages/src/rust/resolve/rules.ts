import type { CreateRules } from "../../resolve/rules.ts";
import { Candidates } from "./candidates.ts";
import { faults } from "./faults.ts";
import { Impls } from "./impls.ts";
import { filesBefore, importTargets } from "./import-targets.ts";
import { Methods } from "./methods.ts";
import { Modules } from "./modules.ts";
import { Names } from "./names.ts";
import { operate } from "./operations.ts";
import { readPackages } from "./packages.ts";
import { callResult } from "./results.ts";
import { statuses } from "./statuses.ts";

export const createRules: CreateRules = (sources, resolver) => {
  const modules = new Modules(sources, readPackages(sources));
  const names = new Names(modules, resolver);
  const impls = new Impls(resolver);
  const methods = new Methods(resolver, names, impls);
  const candidates = new Candidates(sources, modules);
  const types = { resolver, impls };
  return {
    inScope: (name, scope, unit) => names.inScope(name, scope, unit),
    inModule: (id, { name, space }) => names.inModule(modules.byId(id), name, space),
    imported: (entry, unit) => names.imports.bound(entry, unit),
    targetsOf: (entry, unit) => importTargets(names, entry, unit),
    reaches: (use, unit) => filesBefore(resolver, modules, use, unit),
    // A macro needs no import where its definition comes earlier in the crate's text.
    makesEdge: ({ space }) => space === "macro",
    member: (receiver, use, unit) => methods.member(receiver, use, unit),
    narrow: (found, use, unit) => candidates.narrow(found, use, unit),
    operate: (operator, operands) => operate(types, operator, operands),
    call: (callee, args, unit) => callResult(types, callee, args, unit),
    // Nothing is inherited: only an impl's member takes the place of a trait's.
    overrides: () => false,
    statuses: statuses(resolver, names),
    faults: faults(resolver),
    isInNoBuild: (unit) => modules.isInNoCrate(unit),
    roleOf: (unit) => modules.roleOf(unit),
  };
};
