import { addTo } from "@rie/model";
import type { Sources } from "../../resolve/rules.ts";
import type { Declared, Unit } from "../../resolve/unit.ts";
import { named, unknown, type Values } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { type Modules, moduleAround } from "./modules.ts";

/** Rules out the members that a use cannot mean, and adds the doubt that macros bring. */
export class Candidates {
  readonly #modules: Modules;
  /** All that is no member, by name. */
  readonly #items = new Map<string, Declared[]>();

  constructor({ units }: Sources, modules: Modules) {
    this.#modules = modules;
    for (const { declarations, scopes } of units.values()) {
      for (const declaration of declarations) {
        const { name, key, scope, space } = declaration;
        const isItem = key !== undefined && scopes[scope]?.kind !== "type" && space !== "impl" && space !== "field";
        if (isItem) addTo(this.#items, name, declaration);
      }
    }
  }

  narrow(found: Values, use: Use, unit: Unit): Values {
    if (use.kind === "name") {
      if (found.every(({ kind }) => kind === "unknown")) return [...this.#elsewhere(use, unit), ...found];
      return this.#isDoubtful(found, use, unit) ? [...found, ...unknown] : found;
    }
    // Only candidates by name have no receiver.
    return found.filter(
      (one) =>
        one.kind !== "declared" ||
        one.holder ||
        one.receiver ||
        one.declaration.unit.scopes[one.declaration.scope]?.kind !== "type" ||
        (hasForm(one.declaration, use) && isVisible(this.#modules, one.declaration, use, unit)),
    );
  }

  /** A name in a macro's rules is looked up where the macro is used, which only matters if there are two to find. */
  #isDoubtful(found: Values, { name, space, scope }: Use, unit: Unit): boolean {
    if (!found.some((one) => one.kind === "declared" && one.declaration.key !== undefined)) return false;
    const isInRules = unit.ownerOf(scope)?.space === "macro";
    if (space === "token" && !/^\p{Lu}/u.test(name)) return true;
    return (isInRules || space === "token") && this.#items.get(name)?.length !== 1;
  }

  /** What a name in a macro's rules may mean where the macro is used, when it means nothing where it is written. */
  #elsewhere({ name, space, scope }: Use, unit: Unit): Values {
    const mayBeLocal = space === "token" && !/^\p{Lu}/u.test(name);
    if (unit.ownerOf(scope)?.space !== "macro" || mayBeLocal) return [];
    const items = this.#items.get(name) ?? [];
    return named(items.filter((item) => space === "token" || (item.space ?? space) === space));
  }
}

export function isVisible(modules: Modules, member: Declared, use: Use, unit: Unit): boolean {
  const { marks = [], unit: home, scope } = member;
  if (unit.ownerOf(use.scope)?.space === "macro") return true;
  if (marks.includes("pub")) return modules.mayDependOn(unit, home);
  if (marks.includes("restricted")) return modules.rootsOf(home).some((root) => modules.rootsOf(unit).includes(root));
  return modules.isWithin({ unit, scope: use.scope }, moduleAround({ unit: home, scope }));
}

/** Whether a member can be written as the use is: after a dot or in a path, and with that many arguments. */
export function hasForm({ kind, space: own, static: isStatic, parameters }: Declared, { space, args }: Use): boolean {
  if (space === "field" || own === "field") return space === own;
  if (space === "method" && (kind !== "method" || isStatic)) return false;
  if (space !== "method" && space && own && own !== space) return false;
  if (kind !== "method" || !args || !parameters) return true;
  return parameters.length + (space === "method" || isStatic ? 0 : 1) === args.length;
}
