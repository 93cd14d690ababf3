import type { Unit } from "../../resolve/unit.ts";
import type { Values } from "../../resolve/value.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import type { Place } from "../resolve/modules.ts";
import { lineOf, type Module, type ModuleTree } from "./module-tree.ts";

export interface PathSite extends Place {
  readonly at: number;
  readonly isImport: boolean;
}

/** A path as it must be after a move. Its last name counts as a module's only with `endsInModule`. */
export function respellPath(
  tree: ModuleTree,
  written: readonly string[],
  site: PathSite,
  endsInModule: boolean,
): string[] {
  const lead = written[0] === "" ? [""] : [];
  const names = written.slice(lead.length);
  const steps = tree.names.imports
    .steps(pathEntry(written, site), site.unit, "type")
    .map((values) => moduleAmong(tree, values));
  const user = tree.at(site);
  let path = lead;
  let isRewritten = false;
  for (const [position, name] of names.entries()) {
    const module = steps[position];
    if (!module || (position === names.length - 1 && !endsInModule)) return [...path, ...names.slice(position)];
    const holder = position === 0 ? user : (steps[position - 1] as Module);
    const isNamed = name.replace(/^r#/, "") === module.name;
    const entry = isNamed ? importAt(name, position === 0 ? site : holder.place, site) : undefined;
    const isKept = entry && importsModule(tree, entry.entry, entry.unit, false);
    const isLost: boolean | undefined =
      name === "super"
        ? isRewritten || holder.now.parent !== module
        : isNamed && !isKept && (module.now.parent !== module.parent || (entry && module.now.name !== module.name));
    isRewritten ||= isLost === true;
    path = isLost
      ? pathTo(tree, module, site, names[0] ?? "", steps[0])
      : [...path, isNamed && module.now.name !== module.name ? module.now.name : name];
  }
  return path;
}

/** The module that an import binds, unless it takes a function of the same name from there too, which keeps its path. */
export function importsModule(tree: ModuleTree, entry: Import, unit: Unit, isSelf: boolean): Module | undefined {
  const last = (space: string): Values => tree.names.imports.steps(entry, unit, space).at(-1) ?? [];
  const hasValue = !isSelf && entry.at !== undefined && last("value").some(({ kind }) => kind === "declared");
  return hasValue ? undefined : moduleAmong(tree, last("type"));
}

/** A path in the form in which the resolver follows it. */
export function pathEntry(names: readonly string[], { scope, at }: PathSite): Import {
  const specifier = names.map((name) => name.replace(/^r#|^\$(?=crate$)/, "")).join("::");
  return { specifier, scope, at, start: at, end: at, load: "runtime", form: "import" };
}

function moduleAmong(tree: ModuleTree, values: Values): Module | undefined {
  const modules = values.flatMap((value) => tree.modules.of(value) ?? []).map((place) => tree.at(place));
  return modules.find((one) => tree.changed.includes(one)) ?? modules[0];
}

/** The `use` that gives a place a name. A path cannot start at what it imports itself. */
function importAt(name: string, place: Place | undefined, site: PathSite): { entry: Import; unit: Unit } | undefined {
  if (!place) return undefined;
  const { unit } = place;
  for (let scope: number | undefined = place.scope; scope !== undefined; scope = unit.scopes[scope]?.parent) {
    const entries = unit.named(scope, name).flatMap(({ entry }) => unit.imports[entry ?? -1] ?? []);
    if (entries.some(({ marks }) => marks?.includes("mod"))) return undefined;
    const entry = entries.find(({ start, specifier }) => unit !== site.unit || start !== site.at || specifier !== name);
    if (entry) return { entry, unit };
    if (unit.scopes[scope]?.kind === "module") break;
  }
  return undefined;
}

/** From the user's own module where the old path went down from there, and otherwise from the crate. */
function pathTo(tree: ModuleTree, module: Module, site: PathSite, head: string, first: Module | undefined): string[] {
  const user = tree.at(site);
  const line = lineOf(module, "after");
  const below = (at: number): string[] => line.slice(at + 1).map(({ now }) => now.name);
  const own = tree.modules.packageOf(site.unit);
  if (first === line[0] && head !== "super" && head !== "self") return [head, ...below(0)];
  if (lineOf(user, "after")[0] !== line[0]) {
    const [name] =
      [...(own?.crates ?? [])].find(([, to]) => "file" in to && to.file === line[0]?.place?.unit.file) ?? [];
    return [name ?? "crate", ...below(0)];
  }
  const depth = line.indexOf(user);
  if (depth < 0 || user === module || head === "super") return ["crate", ...below(0)];
  return head === "self" || (site.isImport && own?.is2015 && depth > 0) ? ["self", ...below(depth)] : below(depth);
}
