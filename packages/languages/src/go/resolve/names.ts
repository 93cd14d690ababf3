import type { ImportTarget } from "@rie/model";
import type { Resolver } from "../../resolve/resolver.ts";
import type { Unit } from "../../resolve/unit.ts";
import { external, named, unknown, type Values } from "../../resolve/value.ts";
import type { Name } from "../../syntax/expression.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { Modules } from "./modules.ts";
import { isExported, isTest, type Package, type Packages } from "./packages.ts";
import { predeclared } from "./standard.ts";

/** What a bare name means: a local, a name of the package, an import, or one of the language's. */
export class Names {
  readonly #resolver: Resolver;
  readonly #packages: Packages;
  readonly #modules: Modules;

  constructor(resolver: Resolver, packages: Packages) {
    this.#resolver = resolver;
    this.#packages = packages;
    this.#modules = new Modules(resolver.sources, (folder) => packages.in(folder) !== undefined);
  }

  inScope(name: Name, scope: number, unit: Unit): Values | undefined {
    if (scope === 0)
      return this.#resolver.memo.get(`name ${name.name} ${unit.file}`, unknown, () => this.#inFile(name, unit));
    // Fields and methods are only reached through a value.
    if (unit.scopes[scope]?.kind === "type" || unit.named(scope, name.name).length === 0) return undefined;
    return this.#resolver.lexical(name, scope, unit);
  }

  inPackage(home: Package | undefined, name: string, unit: Unit): Values | undefined {
    const found = home ? this.#packages.named(home, name, unit) : [];
    return found.length > 0 ? named(found) : undefined;
  }

  imported(entry: Import, unit: Unit): Values {
    const location = this.#modules.locate(entry.specifier, unit.file);
    if (location.kind === "library") return external(entry.specifier);
    const id = location.kind === "folder" ? this.#packages.in(location.folder)?.id : undefined;
    return id === undefined ? unknown : [{ kind: "module", id }];
  }

  /** The names that are used make the edges. An import that is only there for its effects leads to every file. */
  targetsOf(entry: Import, unit: Unit): ImportTarget[] {
    const location = this.#modules.locate(entry.specifier, unit.file);
    if (location.kind === "library") return [{ kind: "package", name: location.module, installed: true }];
    if (location.kind === "missing") return [{ kind: "unresolved", cause: "missing-file", paths: [] }];
    const loaded = entry.marks?.includes("blank") ? (this.#packages.in(location.folder)?.units ?? []) : [];
    return loaded
      .filter((one) => !isTest(one) && this.#packages.canUse(unit, one))
      .map(({ file }) => ({ kind: "source", file }));
  }

  #inFile(use: Name, unit: Unit): Values | undefined {
    const { name } = use;
    const own = this.#resolver.lexical(use, 0, unit) ?? this.inPackage(this.#packages.of(unit), name, unit);
    if (own) return own;
    const imports = this.#importsOf(unit);
    const plain = imports.filter(({ how }) => how === "plain");
    const exact = plain.find(({ home, last }) => (home?.name ?? last) === name);
    if (exact) return exact.value;
    if (predeclared.has(name)) return external(name);
    const dotted = isExported(name) ? imports.filter(({ how }) => how === "dot") : [];
    for (const { home } of dotted) {
      const found = this.inPackage(home, name, unit);
      if (found) return found;
    }
    const [library] = dotted.find(({ home }) => !home)?.value ?? [];
    if (library?.kind === "external") return external(`${library.name}.${name}`);
    // A library's package clause cannot be read, but its name is nearly always in the end of its path.
    return plain.find(({ home, letters }) => !home && letters.includes(name.replaceAll("_", "")))?.value;
  }

  #importsOf(unit: Unit): readonly Imported[] {
    return this.#resolver.memo.get(unit, [], () =>
      unit.imports.map((entry): Imported => {
        const value = this.imported(entry, unit);
        const parts = entry.specifier.split("/");
        const last = parts.at(-1) ?? "";
        const letters = (/^v\d+$/.test(last) ? `${parts.at(-2)}` : last).replace(/[-_.]/g, "").toLowerCase();
        const home = value[0]?.kind === "module" ? this.#packages.byId(value[0].id) : undefined;
        return { how: entry.marks?.[0], value, home, last, letters };
      }),
    );
  }
}

interface Imported {
  readonly how: string | undefined;
  readonly value: Values;
  readonly home: Package | undefined;
  /** The end of its path: as written, and without a major version and punctuation. */
  readonly last: string;
  readonly letters: string;
}
