import { type FileRole, isInside } from "@rie/model";
import type { CreateRules } from "../../resolve/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import { faults } from "./faults.ts";
import { linearise } from "./linearise.ts";
import { Modules } from "./modules.ts";
import { Names } from "./names.ts";
import { readProjects } from "./projects.ts";
import { callResult, operate } from "./results.ts";
import { statuses } from "./statuses.ts";
import { testMatcher } from "./test-files.ts";

export const createRules: CreateRules = (sources, resolver) => {
  const projects = readProjects(sources.manifests);
  const modules = new Modules(sources, projects);
  const names = new Names(sources, modules, resolver);
  const scripts = new Set(
    projects.flatMap(({ home, scripts }) =>
      scripts.map((name) => modules.find(name, `${home && `${home}/`}setup.py`)?.file),
    ),
  );
  const nearestFirst = projects.toSorted((a, b) => b.home.length - a.home.length || +b.isLibrary - +a.isLibrary);
  const isTest = testMatcher(projects);
  const roleOf = (unit: Unit): FileRole | undefined => {
    const { file, facts } = unit;
    if (isTest(unit)) return "test";
    const isForTool = /(?:^|\/)(?:__main__|conftest|setup|manage|noxfile|conf)\.py$|\.pyi$/.test(file);
    const isServed = /(?:^|\/)[aw]sgi\.py$/.test(file) && ["application", "app"].some((name) => unit.named(0, name)[0]);
    if (facts.main || isForTool || isServed || scripts.has(file)) return "started";
    if (/(?:^|\/)__init__\.py$/.test(file)) return "offered";
    // Whoever installs a library may import any module of its packages that has no private name.
    const project = nearestFirst.find(({ home }) => isInside(file, home));
    const path = file.slice(project?.home.length);
    const isPublic = modules.isInPackage(file) && !/(?:^|\/)(?:_|tests?\/)/.test(path);
    return isPublic && (project?.isLibrary || facts.all) ? "offered" : undefined;
  };
  return {
    inScope: (name, scope, unit) => names.inScope(name, scope, unit),
    inModule: (id, { name }) => names.inModule(modules.byId(id), name),
    imported: (entry, unit) => names.imported(entry, unit),
    targetsOf: (entry, unit) => [names.targetOf(entry, unit)],
    member: (receiver, use) => (use.space === "keyword" ? names.keyword(receiver, use) : names.member(receiver, use)),
    operate: (operator, operands, unit) => operate(resolver, operator, operands, unit),
    call: (callee, args, unit) => callResult(resolver, callee, args, unit),
    ancestry: (type) => linearise(resolver, type).map((one) => [one]),
    constructorsOf: (type) => resolver.members.of({ kind: "instance", type, args: [] }, { name: "__init__" }) ?? [],
    overrides: ({ name }) => !isMangled(name),

    narrow: (found, { kind, name, scope, space, detail }, unit) => {
      // Nearly all of these are a library's, so a value of unknown type gets no candidates.
      if (space === "keyword" || detail === "operator")
        return found.filter((one) => one.kind === "declared" && one.holder);
      if (kind !== "member" || !isMangled(name)) return found;
      const type = unit.around(scope, (_, inside) => inside.kind === "type");
      const own = unit.named(type?.inner, name);
      return own.length > 0 ? found.filter((one) => one.kind !== "declared" || own.includes(one.declaration)) : found;
    },
    roleOf,
    statuses: statuses(resolver, modules),
    faults: faults(resolver, modules),
    followsVariables: true,
  };
};

/** A name such as `__a` gets its class's name put before it, so only that class can mean it. */
function isMangled(name: string): boolean {
  return name.startsWith("__") && !name.endsWith("__");
}
