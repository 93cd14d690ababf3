import type { ImportTarget } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { expand, external, instancesOf, isType, unknown, type Value, type Values } from "../../resolve/value.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { accessorsOf } from "./accessors.ts";
import { isJava, packageOf } from "./declared.ts";
import { inSpace, staticsOf } from "./members.ts";
import type { Packages } from "./packages.ts";

/** Follows imports, and the names that a file has without any. */
export class Imports {
  readonly #resolver: Resolver;
  readonly #packages: Packages;

  constructor(resolver: Resolver, packages: Packages) {
    this.#resolver = resolver;
    this.#packages = packages;
  }

  /** All that an import's last name means, of every space. */
  imported(entry: Import, unit: Unit): Values {
    const { found } = this.#follow(entry, unit);
    return found.length > 0 ? found : unknown;
  }

  /** What a file's top level has under a name, nearest first: single imports, its package, then wildcards. */
  levels(name: string, unit: Unit): Values[] {
    return this.#resolver.memo.get(`${name} ${unit.file}`, [], () => {
      const own = unit.named(0, name);
      const single = this.#resolver.follow(own.filter(({ kind }) => kind === "import"));
      const isAlone = unit.file.endsWith(".kts");
      const near = this.#packages.declared(packageOf(unit), name, unit);
      const scripted = isAlone ? this.#resolver.follow(own.filter(({ kind }) => kind !== "import")) : [];
      const wildcards = expand(this.#wildcardsOf(unit), (entry) => this.#follow(entry, unit).found);
      return [single, scripted, near, expand(wildcards, (holder) => this.#inside(holder, name, unit))].filter(
        ({ length }) => length,
      );
    });
  }

  /** A name that the repository does not declare. A wildcard or the language brings it, or it starts a path. */
  beyond(name: string, unit: Unit): Values {
    const homes = [packageOf(unit), ...this.#wildcardsOf(unit).map(({ specifier }) => specifier)];
    const facade = homes.find((id) => this.#packages.filesOfFacade(`${id}.${name}`).length > 0);
    return this.#packages.beyond(facade ?? "", name, unit);
  }

  /** A package's wildcard makes no edge by itself: the names that are used do. */
  targetsOf(entry: Import, unit: Unit): ImportTarget[] {
    const { holders, found } = this.#follow(entry, unit);
    const filesOf = (values: Values): string[] =>
      values.flatMap((one) => {
        if (one.kind === "module") return this.#packages.filesOfFacade(one.id).map(({ file }) => file);
        return one.kind === "declared" ? [one.declaration.unit.file] : [];
      });
    const files = new Set([...filesOf(holders.filter(({ kind }) => kind === "declared")), ...filesOf(found)]);
    if (files.size > 0) return [...files].map((file) => ({ kind: "source", file }));
    if (found.some(({ kind }) => kind === "module")) return [];
    const path = entry.specifier.split(".");
    const end = path.findIndex((part) => /^\p{Lu}/u.test(part));
    const holder = entry.name === "*" ? path : path.slice(0, -1);
    const name = (end > 0 ? path.slice(0, end) : holder).join(".") || entry.specifier;
    // Android's build writes these into the module's own package.
    const isGenerated = /^(?:R|BR|BuildConfig)$/.test(path[end] ?? "");
    if (!isGenerated && this.#packages.isPackage(name, unit))
      return [{ kind: "unresolved", cause: "missing-file", paths: [] }];
    return [{ kind: "package", name, installed: true }];
  }

  #wildcardsOf({ imports }: Unit): readonly Import[] {
    return this.#resolver.memo.get(imports, [], () => imports.filter(({ name }) => name === "*"));
  }

  #follow(entry: Import, unit: Unit): { holders: Values; found: Values } {
    return this.#resolver.memo.get(`path ${entry.specifier} ${unit.file}`, { holders: unknown, found: unknown }, () => {
      let holders: Values = [];
      let found: Values = [{ kind: "module", id: "" }];
      for (const name of entry.specifier.split(".")) {
        holders = inSpace(found, { space: "type" });
        found = expand(holders, (holder): Values => {
          const inside = this.#inside(holder, name, unit);
          if (inside.length > 0 || holder.kind === "declared") return inside;
          if (holder.kind === "module") return this.#packages.beyond(holder.id, name, unit);
          return holder.kind === "external" ? external(`${holder.name}.${name}`) : unknown;
        });
      }
      return { holders, found };
    });
  }

  /** Java imports a Kotlin property by its getter. */
  #inside(holder: Value, name: string, unit: Unit): Values {
    const lookUp = (text: string): Values => this.#declaredIn(holder, text, unit);
    const own = lookUp(name);
    return own.length > 0 || !isJava(unit)
      ? own
      : accessorsOf(this.#resolver, lookUp, { name, space: "call", role: "call" }, unit);
  }

  #declaredIn(holder: Value, name: string, unit: Unit): Values {
    if (holder.kind === "module") return this.#packages.declared(holder.id, name, unit);
    if (holder.kind !== "declared" || !isType(holder.declaration)) return [];
    const [receiver = holder] = instancesOf([holder]);
    return staticsOf(this.#resolver, holder, name, unit).map((member) => ({ ...member, receiver }));
  }
}
