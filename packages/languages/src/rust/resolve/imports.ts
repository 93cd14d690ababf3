import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import {
  distinct,
  expand,
  external,
  instancesOf,
  named,
  unknown,
  type Value,
  type Values,
} from "../../resolve/value.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { moduleValue, type Place } from "./modules.ts";
import type { Names } from "./names.ts";
import { externalMember, inPrelude, standardCrates } from "./standard-names.ts";

/** What `use`, `mod` and `extern crate` bind. */
export class Imports {
  readonly #names: Names;
  readonly #resolver: Resolver;

  constructor(names: Names, resolver: Resolver) {
    this.#names = names;
    this.#resolver = resolver;
  }

  /** In every space. A function hides the module that is named after it. */
  bound(entry: Import, unit: Unit): Values {
    const all = this.inSpace(entry, unit, undefined);
    const symbols = all.filter(({ kind }) => kind === "declared");
    if (symbols.length > 0) return symbols;
    return all.length > 0 ? all : unknown;
  }

  /** Nothing, where the import binds its name in other spaces only. For a glob, the module or the enum. */
  inSpace(entry: Import, unit: Unit, space: string | undefined): Values {
    const wanted = space === "token" ? undefined : space;
    const find = (one: string | undefined): Values =>
      this.#resolver.memo.get(`use ${one} ${entry.start} ${entry.specifier} ${unit.file}`, [], () =>
        distinct(this.steps(entry, unit, one).at(-1) ?? []),
      );
    const found = find(wanted);
    // What is in no space is declared by a macro, or not at all. It still hides the names of globs and the prelude.
    return found.length === 0 && entry.name !== "*" && find(undefined).length === 0 ? unknown : found;
  }

  /** What each name of an import's path means. */
  steps(entry: Import, unit: Unit, space: string | undefined): Values[] {
    const { modules } = this.#names;
    if (entry.marks?.includes("mod"))
      return [modules.filesOf(entry).found.map((file) => moduleValue({ unit: file, scope: 0 }))];
    if (entry.marks?.includes("extern")) {
      const isOwn = entry.specifier === "self";
      const found = isOwn ? this.#names.keyword("crate", { unit, scope: 0 }) : this.#dependency(entry.specifier, unit);
      return [found ?? external(entry.specifier)];
    }
    const segments = entry.specifier.replace(/^::/, "").split("::");
    const steps: Values[] = [];
    for (const [position, name] of segments.entries()) {
      const wanted = position === segments.length - 1 ? space : "type";
      const before = steps.at(-1);
      steps.push(
        before ? expand(before, (one) => this.#next(one, name, wanted, entry)) : this.#first(name, wanted, entry, unit),
      );
    }
    return steps;
  }

  /** A crate by its name. In the 2015 edition, a leading `::` starts at the root of one's own. */
  crate(name: string, unit: Unit, isRooted = false, skip?: Import): Values | undefined {
    const { modules } = this.#names;
    const isOwn = isRooted && modules.packageOf(unit)?.is2015;
    for (const root of modules.rootsOf(unit)) {
      const isExtern = root.named(0, name).some(({ entry }) => root.imports[entry ?? -1]?.marks?.includes("extern"));
      const found =
        isOwn || isExtern
          ? this.#names.inModule({ unit: root, scope: 0 }, name, isOwn ? undefined : "type", skip)
          : undefined;
      if (found) return found;
    }
    return this.#dependency(name, unit);
  }

  variants(type: Value, name: string): Values {
    if (type.kind !== "declared") return [];
    return expand(instancesOf(this.#resolver.read(type)), (holder) => {
      if (holder.kind !== "instance" || holder.type.kind !== "enum") return [];
      return named(holder.type.unit.named(holder.type.inner, name));
    });
  }

  #dependency(name: string, unit: Unit): Values | undefined {
    const { modules } = this.#names;
    const crate = modules.packageOf(unit)?.crates.get(name);
    if (crate && "file" in crate) return [moduleValue({ unit: modules.units.get(crate.file) as Unit, scope: 0 })];
    return crate || standardCrates.has(name) ? external(name) : undefined;
  }

  /** The compiler rejects a glob's name that is also a crate's, so globs can come last, and need not resolve each other. */
  #first(name: string, space: string | undefined, entry: Import, unit: Unit): Values {
    const names = this.#names;
    if (name === "crate" || name === "self" || name === "super")
      return names.keyword(name, { unit, scope: entry.scope }) ?? [];
    const isRooted = entry.specifier.startsWith("::");
    const macros = space === "macro" || !space ? names.macrosBefore(name, entry, unit) : [];
    if (macros.length > 0) return macros;
    const fromRoot =
      isRooted || names.modules.packageOf(unit)?.is2015 ? this.crate(name, unit, true, entry) : undefined;
    const places: Place[] = [];
    for (
      let scope: number | undefined = entry.scope;
      !isRooted && scope !== undefined;
      scope = unit.scopes[scope]?.parent
    ) {
      if (unit.scopes[scope]?.kind !== "type") places.push({ unit, scope });
      if (unit.scopes[scope]?.kind === "module") break;
    }
    return (
      fromRoot ??
      firstFound(places, (place) => names.declared(place, name, space, entry)) ??
      (space === "type" || !space ? this.crate(name, unit, false, entry) : undefined) ??
      firstFound(places, (place) => names.globbed(place, name, space, entry)) ??
      inPrelude(name) ??
      this.#unlisted(name, unit)
    );
  }

  #next(before: Value, name: string, space: string | undefined, entry: Import): Values {
    if (before.kind === "external") return [externalMember(before, name)];
    const module = this.#names.modules.of(before);
    if (module) return this.#names.inModule(module, name, space, entry) ?? [];
    return space === "macro" ? [] : this.variants(before, name);
  }

  /** Without a manifest, any name may be a crate's. With one, a library may be named a little unlike its package. */
  #unlisted(name: string, unit: Unit): Values {
    const crates = this.#names.modules.packageOf(unit)?.crates;
    const squeezed = name.replaceAll("_", "");
    const isNear =
      !crates || [...crates].some(([key, to]) => !("file" in to) && key.replaceAll("_", "").includes(squeezed));
    return isNear && /^[a-z]/.test(name) ? external(name) : [];
  }
}

function firstFound(places: readonly Place[], find: (place: Place) => Values | undefined): Values | undefined {
  for (const place of places) {
    const found = find(place);
    if (found) return found;
  }
  return undefined;
}
