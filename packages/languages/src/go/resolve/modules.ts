import { directoryOf, memoize } from "@rie/model";
import { pathAt } from "../../manifests.ts";
import type { Sources } from "../../resolve/rules.ts";
import { type Manifest, readManifest } from "./manifests.ts";

/** Where an import path leads. A folder is `missing` when one of the repository's modules should have the package. */
export type Location =
  | { readonly kind: "folder"; readonly folder: string }
  | { readonly kind: "library"; readonly module: string }
  | { readonly kind: "missing" };

/** Finds import paths as the `go` command does in the importing file's module. */
export class Modules {
  readonly #modules = new Map<string, Manifest>();
  readonly #workspaces = new Map<string, Manifest>();
  readonly #rootName: string;
  readonly #hasPackage: (folder: string) => boolean;

  constructor({ manifests, rootName }: Sources, hasPackage: (folder: string) => boolean) {
    for (const [file, text] of manifests) {
      const manifest = readManifest(file, text);
      (file.endsWith(".work") ? this.#workspaces : this.#modules).set(manifest.home, manifest);
    }
    this.#rootName = rootName;
    this.#hasPackage = hasPackage;
  }

  locate(specifier: string, file: string): Location {
    const from = directoryOf(file);
    if (/^\.\.?(?:\/|$)/.test(specifier)) return this.#inFolder(pathAt(from, specifier)) ?? { kind: "missing" };
    const own = nearest(this.#modules, from);
    const build = this.#buildOf(own);
    let isMissing = false;
    for (let module = specifier; module; module = directoryOf(module)) {
      if (!build.has(module)) continue;
      const home = build.get(module);
      if (home === undefined) return isMissing ? { kind: "missing" } : { kind: "library", module };
      const folder = pathAt(home, specifier.slice(module.length + 1));
      if (this.#hasPackage(folder) && (nearest(this.#modules, folder)?.home ?? home) === home)
        return { kind: "folder", folder };
      isMissing = true;
    }
    if (isMissing) return { kind: "missing" };
    const inStandard = own?.module === "std" ? pathAt(own.home, specifier) : undefined;
    return this.#inFolder(own ? inStandard : this.#withoutModule(specifier)) ?? { kind: "library", module: specifier };
  }

  /** The modules that one can import, each with its folder if it is in the repository. Later entries win. */
  readonly #buildOf = memoize((own: Manifest | undefined): ReadonlyMap<string, string | undefined> => {
    const work = own && nearest(this.#workspaces, own.home);
    const isMember = own && work?.uses.includes(own.home);
    const homes = isMember ? work?.uses : own && [own.home];
    const mains = homes?.flatMap((home) => this.#modules.get(home) ?? []) ?? [];
    const build = new Map<string, string | undefined>();
    // What no manifest speaks of can only be the repository's own module of that path.
    for (const { module, home } of this.#modules.values())
      if (module) build.set(module, build.has(module) ? undefined : home);
    const requires = new Map(mains.flatMap(({ requires }) => [...requires]));
    for (const module of requires.keys()) build.set(module, undefined);
    for (const { replaces } of isMember && work ? [...mains, work] : mains) {
      for (const { module, version, folder } of replaces) {
        if (version !== undefined && version !== requires.get(module)) continue;
        build.set(module, folder !== undefined && this.#modules.has(folder) ? folder : undefined);
      }
    }
    for (const { module, home } of mains) if (module) build.set(module, home);
    return build;
  });

  /** With no go.mod, as under GOPATH, a path is the repository's where it runs through the root's name. */
  #withoutModule(specifier: string): string | undefined {
    const parts = specifier.split("/");
    const at = parts.indexOf(this.#rootName, 1);
    return at > 0 && parts[0]?.includes(".") ? parts.slice(at + 1).join("/") : undefined;
  }

  #inFolder(folder: string | undefined): Location | undefined {
    return folder !== undefined && this.#hasPackage(folder) ? { kind: "folder", folder } : undefined;
  }
}

function nearest(manifests: ReadonlyMap<string, Manifest>, folder: string): Manifest | undefined {
  return manifests.get(folder) ?? (folder === "" ? undefined : nearest(manifests, directoryOf(folder)));
}
