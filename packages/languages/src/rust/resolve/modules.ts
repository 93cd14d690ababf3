import { ancestorsOf, directoryOf, type FileRole, memoize } from "@rie/model";
import { pathAt } from "../../manifests.ts";
import type { Sources } from "../../resolve/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Value } from "../../resolve/value.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import type { Package } from "./packages.ts";

/** A file or an inline module, or a block inside one. */
export interface Place {
  readonly unit: Unit;
  readonly scope: number;
}

/** Where a file is declared as a module. */
export interface Mount extends Place {
  readonly entry?: Import;
}

/** The module tree. A file that several crates declare has several parents. */
export class Modules {
  readonly units: Sources["units"];
  readonly #packages: ReadonlyMap<string, Package>;
  readonly #roles = new Map<string, FileRole>();
  readonly #mounts = new Map<Unit, Mount[]>();
  readonly #declared: ReadonlySet<Unit>;
  readonly #files = new Map<Import, { found: Unit[]; tried: string[] }>();

  constructor({ units }: Sources, packages: ReadonlyMap<string, Package>) {
    this.units = units;
    this.#packages = packages;
    for (const { roots } of packages.values()) for (const [file, role] of roots) this.#roles.set(file, role);
    for (const file of this.#roles.keys()) this.#visit(units.get(file), true);
    // What no manifest leads to: crates built without Cargo, then files that no module declares, or not yet.
    const depth = (file: string): number => file.split("/").length - (file.endsWith("/mod.rs") ? 0.5 : 0);
    const rest = [...units.values()].sort((a, b) => depth(a.file) - depth(b.file));
    for (const unit of rest) {
      const name = /(?:^|\/)(lib|main)\.rs$/.exec(unit.file)?.[1];
      if (!name || this.#mounts.has(unit)) continue;
      this.#roles.set(unit.file, name === "lib" ? "offered" : "started");
      this.#visit(unit, true);
    }
    this.#declared = new Set(this.#mounts.keys());
    for (const unit of rest) {
      if (this.#mounts.has(unit)) continue;
      const parent = this.#parentByPlace(unit.file);
      this.#visit(unit, !parent || isDirectoryOwner(unit.file));
      if (parent) this.#mounts.get(unit)?.push({ unit: parent, scope: 0 });
    }
  }

  byId(id: string): Place {
    const cut = id.indexOf(" ");
    return { unit: this.units.get(id.slice(cut + 1)) as Unit, scope: Number(id.slice(0, cut)) };
  }

  /** The module that a value stands for. */
  of(value: Value): Place | undefined {
    if (value.kind === "module") return this.byId(value.id);
    if (value.kind !== "declared" || value.declaration.kind !== "namespace") return undefined;
    return { unit: value.declaration.unit, scope: value.declaration.inner ?? 0 };
  }

  /** The files of a `mod a;`, and the paths where they were looked for. */
  filesOf(entry: Import): { readonly found: readonly Unit[]; readonly tried: readonly string[] } {
    return this.#files.get(entry) ?? { found: [], tried: [] };
  }

  /** No `mod` leads to it. Outside `src` a test may compile it by its path, and a macro may write the `mod`. */
  isInNoCrate(unit: Unit): boolean {
    return (
      !this.#declared.has(unit) &&
      /(?:^|\/)src\//.test(unit.file) &&
      this.packageOf(unit) !== undefined &&
      this.mountsOf(unit).every((mount) => mount.unit.facts.macros === undefined)
    );
  }

  mountsOf(unit: Unit): readonly Mount[] {
    return this.#mounts.get(unit) ?? [];
  }

  parentsOf({ unit, scope }: Place): Place[] {
    const parent = unit.scopes[scope]?.parent;
    return (parent === undefined ? this.mountsOf(unit) : [{ unit, scope: parent }]).map(moduleAround);
  }

  /** The roots of the crates that a file is part of. */
  readonly rootsOf = memoize((unit: Unit): readonly Unit[] => {
    const above = new Set([unit]);
    for (const one of above) for (const mount of this.mountsOf(one)) above.add(mount.unit);
    return [...above].filter((one) => this.mountsOf(one).length === 0);
  });

  /** Whether a module's private names can be seen from a place. */
  isWithin(place: Place, module: Place, depth = 0): boolean {
    const inner = moduleAround(place);
    if (inner.unit === module.unit && inner.scope === module.scope) return true;
    return depth < 64 && this.parentsOf(inner).some((parent) => this.isWithin(parent, module, depth + 1));
  }

  readonly packageOf = memoize((unit: Unit): Package | undefined => {
    const { file } = this.rootsOf(unit)[0] ?? unit;
    const above = [...ancestorsOf(file), ""].sort((a, b) => b.length - a.length);
    return above.map((home) => this.#packages.get(home)).find(Boolean);
  });

  /** Whether a file's package is that of `home`, or depends on it at any distance. Without a manifest, it may. */
  mayDependOn(unit: Unit, home: Unit): boolean {
    const [own, other] = [this.packageOf(unit), this.packageOf(home)];
    if (!own || !other || own === other || own.crates.size === 0) return true;
    return this.#dependenciesOf(own).has(other);
  }

  readonly #dependenciesOf = memoize((own: Package): ReadonlySet<Package | undefined> => {
    const all = new Set<Package | undefined>([own]);
    for (const one of all) {
      for (const crate of one?.crates.values() ?? [])
        if ("file" in crate) all.add(this.packageOf(this.units.get(crate.file) as Unit));
    }
    return all;
  });

  /** A file that only has a module of tests beside its code is no test file. */
  roleOf(unit: Unit): FileRole | undefined {
    const { tests } = unit.facts;
    const role = this.#roles.get(unit.file);
    if (role && this.mountsOf(unit).length === 0) return role;
    const isForTests =
      this.mountsOf(unit).some(({ entry }) => entry?.marks?.includes("cfg test")) ||
      /(?:^|\/)tests?(?:\/|\.rs$)/.test(unit.file);
    if (tests && isForTests) return "test";
    // An exported macro is the library's to offer, however private its module.
    const exports = unit.declarations.some(({ marks }) => marks?.includes("macro_export"));
    return exports && this.rootsOf(unit).some(({ file }) => this.#roles.get(file) === "offered")
      ? "offered"
      : undefined;
  }

  #visit(unit: Unit | undefined, ownsDirectory: boolean): void {
    if (!unit || this.#mounts.has(unit)) return;
    this.#mounts.set(unit, []);
    for (const entry of unit.imports) {
      if (!entry.marks?.includes("mod")) continue;
      const home = directoryFor(moduleAround({ unit, scope: entry.scope }), ownsDirectory);
      const base = moduleAround({ unit, scope: entry.scope }).scope === 0 ? directoryOf(unit.file) : home;
      const written = pathsIn(entry.marks).map((path) => pathAt(base, path));
      const byName = [`${entry.specifier}.rs`, `${entry.specifier}/mod.rs`].map((name) => pathAt(home, name));
      const tried = written.length > 0 && !entry.marks.includes("cfg path") ? written : [...written, ...byName];
      const found = tried.flatMap((file) => this.units.get(file) ?? []).filter((one) => one !== unit);
      this.#files.set(entry, { found, tried });
      for (const child of found) {
        this.#visit(child, written.includes(child.file) || isDirectoryOwner(child.file));
        this.#mounts.get(child)?.push({ unit, scope: entry.scope, entry });
      }
    }
  }

  #parentByPlace(file: string): Unit | undefined {
    const home = isDirectoryOwner(file) ? directoryOf(directoryOf(file)) : directoryOf(file);
    const names = [`${home}.rs`, ...["mod.rs", "lib.rs", "main.rs"].map((name) => pathAt(home, name))];
    return names.map((name) => this.units.get(name)).find((unit) => unit && unit.file !== file);
  }
}

export function moduleValue({ unit, scope }: Place): Value {
  return { kind: "module", id: `${scope} ${unit.file}` };
}

export function moduleAround({ unit, scope }: Place): Place {
  let id = scope;
  while (unit.scopes[id]?.kind !== "module") id = unit.scopes[id]?.parent ?? 0;
  return { unit, scope: id };
}

/** Where the files of a module's children are. */
function directoryFor({ unit, scope }: Place, ownsDirectory: boolean): string {
  const inline = unit.ownerOf(scope);
  if (!inline) return ownsDirectory ? directoryOf(unit.file) : unit.file.slice(0, -".rs".length);
  const outer = moduleAround({ unit, scope: inline.scope });
  const [path] = pathsIn(inline.marks);
  return pathAt(directoryFor(outer, ownsDirectory || (path !== undefined && outer.scope === 0)), path ?? inline.name);
}

function pathsIn(marks: readonly string[] = []): string[] {
  return marks.filter((mark) => mark.startsWith("path ")).map((mark) => mark.slice("path ".length));
}

function isDirectoryOwner(file: string): boolean {
  return /(?:^|\/)mod\.rs$/.test(file);
}
