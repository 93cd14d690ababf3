import { join } from "@rie/files";
import { baseNameOf, directoryOf, isInside, type Moves } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { isIdentifier, stepsBelow } from "../../refactor/move/places.ts";
import type { Move } from "../../refactor/move/rules.ts";
import type { Unit } from "../../resolve/unit.ts";
import type { Import } from "../../syntax/parsed-file.ts";
import { keywords } from "../keywords.ts";
import { Modules, type Mount, moduleAround, type Place } from "../resolve/modules.ts";
import { Names } from "../resolve/names.ts";
import { readPackages } from "../resolve/packages.ts";

/** A module before a move and, as `now`, after it. There is one object for each. */
export interface Module {
  /** Nothing for one that the move creates. */
  readonly place?: Place;
  readonly name: string;
  readonly parent: Module | undefined;
  now: { readonly name: string; readonly parent: Module | undefined };
}

/** The modules from the crate's root down to one. */
export function lineOf(module: Module, side: "before" | "after"): Module[] {
  const line: Module[] = [];
  for (
    let one: Module | undefined = module;
    one && !line.includes(one);
    one = (side === "after" ? one.now : one).parent
  )
    line.unshift(one);
  return line;
}

/** The crates' modules, and where a move puts them. */
export class ModuleTree {
  readonly modules: Modules;
  readonly names: Names;
  /** Those that get another name or parent. */
  readonly changed: Module[] = [];
  /** The folders of the parents that are still missing. */
  readonly created = new Map<Module, string>();
  readonly #known = new Map<string, Module>();

  constructor({ resolver }: UnsavedFamily) {
    this.modules = new Modules(resolver.sources, readPackages(resolver.sources));
    this.names = new Names(this.modules, resolver);
  }

  /** The module around a place. */
  at(inside: Place): Module {
    const place = moduleAround(inside);
    const { unit, scope } = place;
    const id = `${scope} ${unit.file}`;
    const known = this.#known.get(id);
    if (known) return known;
    const inline = unit.ownerOf(scope);
    const [mount] = this.modules.mountsOf(unit);
    const name = inline?.name ?? mount?.entry?.specifier ?? nameOf(unit.file);
    // Files may declare each other, and then the second look finds a root.
    this.#known.set(id, { place, name, parent: undefined, now: { name, parent: undefined } });
    const above = inline ? { unit, scope: inline.scope } : mount;
    const parent = above && this.at(above);
    const module = name.endsWith(".rs") && parent ? parent : { place, name, parent, now: { name, parent } };
    this.#known.set(id, module);
    return module;
  }

  /** The `mod` statements that find a file by its name. */
  mountsByName(unit: Unit): (Mount & { entry: Import })[] {
    return this.modules.mountsOf(unit).flatMap(({ entry, ...place }) => {
      const isByName = entry && this.modules.filesOf(entry).tried.slice(-2).includes(unit.file);
      return isByName &&
        (entry.marks?.includes("cfg path") ? nameOf(unit.file) === entry.specifier : !pathsOf(entry).length)
        ? { ...place, entry }
        : [];
    });
  }

  /** The files of a moved module's children, which are found in its folder. A crate's root may share its own. */
  followers(moves: Moves): Moves {
    const all = new Map(moves);
    for (const [file, to] of all) {
      const unit = this.modules.units.get(file);
      if (!unit || this.modules.mountsOf(unit).length === 0) continue;
      const [from, folder] = [this.#folderAt(unit, file), this.#folderAt(unit, to)];
      for (const child of unit.imports.flatMap((entry) => this.modules.filesOf(entry).found)) {
        const follows =
          from !== folder && !all.has(child.file) && this.mountsByName(child).some((one) => one.unit === unit);
        if (follows) all.set(child.file, join(folder, stepsBelow(from, child.file).join("/")));
      }
    }
    return new Map([...all].filter(([file]) => !moves.has(file)));
  }

  /** Gives each moved file the name and the parent that its new path implies. Returns why it cannot. */
  rearrange(move: Move): string | undefined {
    const roots = [...readPackages(move.after.resolver.sources).values()].flatMap((one) => [...one.roots.keys()]);
    for (const [file, to] of move.moves) {
      const unit = this.modules.units.get(file);
      const mounts = unit ? this.mountsByName(unit) : [];
      if (!unit || mounts.length === 0) continue;
      const module = this.at({ unit, scope: 0 });
      const [name, folder] = [nameOf(to), directoryOf(to.replace(/\/mod\.rs$/, ""))];
      const stays = mounts.every((mount) => this.#folderOf(this.at(mount), move) === folder);
      if (stays && name === module.name) continue;
      if (!isIdentifier(name, keywords) || roots.includes(to)) return `${to} cannot be a module. Choose another name.`;
      if (!stays && new Set(mounts.map((mount) => this.at(mount))).size > 1)
        return `Several modules declare ${file}, so it can get another name, but no other parent.`;
      const parent = stays ? module.parent : this.#ownerOf(folder, unit, move);
      if (!parent) return `${to} is outside the folder of the crate that ${file} belongs to.`;
      module.now = { name, parent };
      this.changed.push(module);
    }
    return undefined;
  }

  #ownerOf(folder: string, member: Unit, move: Move): Module | undefined {
    const [root] = this.modules.rootsOf(member);
    if (!root || !isInside(folder, directoryOf(move.moved(root.file)))) return undefined;
    const units = [...this.modules.units.values()].filter((unit) => this.modules.rootsOf(unit).includes(root));
    const places = units.flatMap((unit) =>
      unit.scopes.flatMap(({ kind }, scope) => (kind === "module" ? { unit, scope } : [])),
    );
    const known = [...places.map((place) => this.at(place)), ...this.created.keys()];
    const owners = known.filter((one) => this.#folderOf(one, move) === folder);
    const owner = owners.find(({ parent }) => !parent) ?? owners[0];
    if (owner) return owner;
    const [name, parent] = [baseNameOf(folder), this.#ownerOf(directoryOf(folder), member, move)];
    if (!parent || !isIdentifier(name, keywords)) return undefined;
    const module: Module = { name, parent, now: { name, parent } };
    this.created.set(module, folder);
    return module;
  }

  /** Where its children are after the move. */
  #folderOf(module: Module, move: Move): string {
    const { place, parent, name } = module;
    if (!place) return this.created.get(module) ?? "";
    if (place.scope > 0 && parent) return join(this.#folderOf(parent, move), name);
    return this.#folderAt(place.unit, move.moved(place.unit.file));
  }

  #folderAt(unit: Unit, path: string): string {
    const ownsFolder = this.mountsByName(unit).length === 0 || baseNameOf(path) === "mod.rs";
    return ownsFolder ? directoryOf(path) : path.slice(0, -".rs".length);
  }
}

/** Those of its `#[path]` attributes. */
export function pathsOf({ marks = [] }: Import): string[] {
  return marks.flatMap((mark) => (mark.startsWith("path ") ? mark.slice("path ".length) : []));
}

function nameOf(file: string): string {
  return baseNameOf(file.replace(/(?:\/mod)?\.rs$/, ""));
}
