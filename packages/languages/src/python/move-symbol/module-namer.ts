import { ancestorsOf, directoryOf, isInside } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import { Modules } from "../resolve/modules.ts";
import { readProjects } from "../resolve/projects.ts";

/** Finds modules by their names, and names for modules. */
export class ModuleNamer {
  readonly #modules: Modules;
  readonly #files: ReadonlyMap<string, unknown>;

  constructor({ resolver: { sources } }: UnsavedFamily) {
    this.#modules = new Modules(sources, readProjects(sources.manifests));
    this.#files = sources.units;
  }

  /** The file of a module, or the folder of a namespace package. Nothing, for a library. */
  homeOf(specifier: string, file: string): string | undefined {
    const module = this.#modules.find(specifier, file);
    return module?.file ?? module?.folders[0];
  }

  /** The name by which a file imports a module, relative if the `example` is, and else from the same root. */
  nameOf(home: string, file: string, example: string): string | undefined {
    const place = home.replace(/(?:\/__init__)?\.pyi?$/, "");
    const below = (folder: string): string => place.slice(folder.length).split("/").filter(Boolean).join(".");
    const isPackage = (folder: string): boolean => this.#files.has(`${folder}/__init__.py`);
    const folders = ancestorsOf(file);
    const up = folders.findIndex((folder) => isInside(place, folder));
    const mayClimb = up === 0 || folders.slice(up).some(isPackage);
    const top = [place, ...ancestorsOf(place)].findLast(isPackage);
    const absolute = [...(top ? [directoryOf(top)] : []), ...ancestorsOf(place)].map(below);
    const names = [
      ...(example.startsWith(".") && mayClimb ? [".".repeat(up + 1) + below(folders[up] ?? "")] : []),
      ...absolute.filter((name) => name.split(".")[0] === example.split(".")[0]),
      ...absolute,
    ];
    return names.find(
      (name) => /^[\p{ID_Continue}.]+$/u.test(name) && !/(?:^|\.)\d/.test(name) && this.homeOf(name, file) === home,
    );
  }

  /** A specifier of one file, as another must write it. */
  carried(specifier: string, from: string, to: string): string | undefined {
    const home = this.homeOf(specifier, from);
    if (home === undefined)
      return specifier.startsWith(".") && directoryOf(from) !== directoryOf(to) ? undefined : specifier;
    return this.homeOf(specifier, to) === home ? specifier : this.nameOf(home, to, specifier);
  }
}
