import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Use } from "../../syntax/expression.ts";
import type { Import, Range } from "../../syntax/parsed-file.ts";
import type { Module, Modules } from "../resolve/modules.ts";

/** An imported module's name in code, with the submodules that follow it, as `os.path` in `os.path.join`. */
export interface ModulePath extends Range {
  readonly written: string;
  /** What its first name and its last one mean. */
  readonly head: Module;
  readonly module: Module;
  /** The imports that bind its first name. */
  readonly entries: readonly [Import, ...Import[]];
}

export function modulePathsIn(resolver: Resolver, modules: Modules, unit: Unit, uses: readonly Use[]): ModulePath[] {
  /** By where their last names stand. A name comes before its members. */
  const paths = new Map<number, ModulePath>();
  resolver.memo.nextFile();
  for (const use of uses) {
    const { name, at } = use;
    const end = at + name.length;
    if (use.kind === "name") {
      const [entry, ...others] = importsBinding(use, unit);
      const [value, rival] = entry ? resolver.bind(use, unit) : [];
      const module = value?.kind === "module" && !rival ? modules.byId(value.id) : undefined;
      if (entry && module)
        paths.set(at, { start: at, end, written: name, head: module, module, entries: [entry, ...others] });
    } else if (use.of.kind === "name" || use.of.kind === "member") {
      const path = paths.get(use.of.at);
      const module = path && modules.inside(path.module.folders, name);
      if (!module || !resolver.bind(use, unit).every((one) => one.kind === "module" && one.id === module.id)) continue;
      paths.delete(use.of.at);
      paths.set(at, { ...path, end, written: `${path.written}.${name}`, module });
    }
  }
  return [...paths.values()];
}

function importsBinding({ name, scope: start }: Use, unit: Unit): Import[] {
  for (let scope: number | undefined = start; scope !== undefined; scope = unit.scopes[scope]?.parent) {
    const all = unit.named(scope, name);
    const entries = all.flatMap(({ entry }) => unit.imports[entry ?? -1] ?? []);
    if (entries.length > 0 || (all.length > 0 && unit.scopes[scope]?.kind !== "type")) return entries;
  }
  return [];
}
