import { addTo } from "@rie/model";
import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Modules, Place } from "./modules.ts";

/** A `macro_rules!` is in scope from its definition on, in the order of the crate's text with each module in its place. */
export class Macros {
  readonly #modules: Modules;
  /** Macros and the modules that let theirs out, in the order of the text. */
  readonly #byUnit = new Map<Unit, readonly Declared[]>();
  readonly #byName = new Map<string, Declared[]>();

  constructor(modules: Modules) {
    this.#modules = modules;
    for (const unit of modules.units.values()) {
      const all = unit.declarations.filter(({ space, marks }) => space === "macro" || marks?.includes("macro_use"));
      this.#byUnit.set(unit, all);
      for (const one of all) if (one.space === "macro") addTo(this.#byName, one.name, one);
    }
  }

  /** The last one defined, and while `cfg` may leave it out, those before it. */
  before(name: string, place: Place, at: number): Declared[] {
    if (!this.#byName.has(name)) return [];
    const all = [...new Set(this.#above(name, place, at, new Set()))];
    const certain = all.findLastIndex(({ marks }) => !marks?.includes("cfg"));
    return all.slice(Math.max(certain, 0));
  }

  /** `#[macro_export]` puts a macro at its crate's root. */
  exportedBy(root: Unit, name: string): Declared[] {
    return (this.#byName.get(name) ?? []).filter(
      ({ marks, unit }) => marks?.includes("macro_export") && this.#modules.rootsOf(unit).includes(root),
    );
  }

  inCrateOf(unit: Unit, name: string): Declared[] {
    const roots = this.#modules.rootsOf(unit);
    return (this.#byName.get(name) ?? []).filter((one) =>
      this.#modules.rootsOf(one.unit).some((root) => roots.includes(root)),
    );
  }

  #above(name: string, { unit, scope }: Place, at: number, seen: Set<Unit>): Declared[] {
    const parent = unit.scopes[scope]?.parent;
    const mounts = parent === undefined && !seen.has(unit) ? this.#modules.mountsOf(unit) : [];
    if (parent === undefined) seen.add(unit);
    const outer =
      parent === undefined
        ? mounts.flatMap((mount) => this.#above(name, mount, mount.entry?.start ?? Infinity, seen))
        : this.#above(name, { unit, scope: parent }, at, seen);
    return [...outer, ...this.#inside(name, { unit, scope }, at, new Set())];
  }

  /** With those that `#[macro_use]` lets out of a module. */
  #inside(name: string, { unit, scope }: Place, at: number, seen: Set<Declared>): Declared[] {
    return (this.#byUnit.get(unit) ?? [])
      .filter((one) => one.scope === scope && one.at < at && (one.space !== "macro" || one.name === name))
      .flatMap((one) => {
        if (one.space === "macro") return [one];
        if (seen.has(one)) return [];
        seen.add(one);
        const entry = unit.imports[one.entry ?? -1];
        const files = entry ? this.#modules.filesOf(entry).found.map((file) => ({ unit: file, scope: 0 })) : [];
        const places = one.kind === "namespace" ? [{ unit, scope: one.inner ?? 0 }] : files;
        return places.flatMap((place) => this.#inside(name, place, Infinity, seen));
      });
  }
}
