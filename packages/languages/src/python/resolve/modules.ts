import { join } from "@rie/files";
import { ancestorsOf, baseNameOf, directoryOf, isInside } from "@rie/model";
import type { Sources } from "../../resolve/rules.ts";
import type { Project } from "./projects.ts";
import { standardModules } from "./standard-names.ts";

/** A module has a `file`, a namespace package `folders`, and a regular package both. */
export interface Module {
  readonly id: string;
  readonly file: string | undefined;
  readonly folders: readonly string[];
}

/** Finds modules as the interpreter would, on the import path that the layout and the manifests suggest. */
export class Modules {
  readonly #sources: Sources;
  readonly #folders: ReadonlySet<string>;
  /** Source roots, inside which a folder without `__init__` is a namespace package and not a folder of scripts. */
  readonly #declared: readonly string[];
  readonly #projects: readonly Pick<Project, "home" | "roots">[];
  /** The folders that hold a top-level package. */
  readonly #parents: readonly string[];
  /** Those that code may put on the import path. */
  readonly #added: readonly string[];
  readonly #renamed: ReadonlyMap<string, string>;
  readonly #known = new Map<string, Module>();
  readonly #tops = new Map<string, Module | undefined>();

  constructor(sources: Sources, projects: readonly Project[]) {
    const files = [...sources.units.keys()];
    this.#sources = sources;
    this.#folders = new Set(files.flatMap(ancestorsOf));
    this.#projects = [...projects, { home: "", roots: [] }]
      .map((project) => {
        const src = join(project.home, "src");
        return { ...project, roots: [...project.roots, ...(this.#initOf(src) ? [] : [src])] };
      })
      .sort((a, b) => b.home.length - a.home.length);
    this.#renamed = new Map(projects.flatMap(({ renamed }) => [...renamed]));
    this.#declared = this.#projects.flatMap(({ home, roots }) => roots.filter((root) => root !== home));
    const packages = [...this.#folders].filter((folder) => folder !== "" && this.#initOf(folder));
    this.#parents = [...new Set(packages.flatMap((folder) => this.#rootAbove(folder) ?? []))];
    const adders = [...sources.units.values()].filter(({ facts }) => facts.searched);
    const above = new Set(adders.flatMap(({ file }) => ancestorsOf(file)));
    const named = new Set(adders.flatMap(({ facts }) => facts.searched ?? []));
    this.#added = [...this.#folders].filter((folder) => above.has(folder) || named.has(baseNameOf(folder)));
  }

  byId(id: string): Module {
    return this.#known.get(id) as Module;
  }

  /** The folders that a manifest or the layout puts on the import path. */
  get roots(): string[] {
    return this.#projects.flatMap(({ home, roots }) => [...roots, home]);
  }

  isPackage(folder: string): boolean {
    return this.#initOf(folder) !== undefined;
  }

  isInPackage(file: string): boolean {
    return ancestorsOf(file).some((folder) => this.#initOf(folder) ?? this.#declared.includes(folder));
  }

  /** The module with a dotted or relative name, as a file sees it. */
  find(specifier: string, from: string): Module | undefined {
    const { module, complete } = this.follow(specifier, from);
    return complete ? module : undefined;
  }

  /** The last module on the way that exists. */
  follow(specifier: string, from: string): { module: Module | undefined; complete: boolean } {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const path = specifier.slice(dots).split(".").filter(Boolean);
    const base = ancestorsOf(from)[dots - 1];
    const relative = base === undefined ? undefined : this.#withPortions(base);
    let module = dots === 0 ? this.#top(path.shift() ?? "", from) : relative;
    for (const name of path) {
      const inner = module && this.inside(module.folders, name);
      if (!inner) return { module, complete: false };
      module = inner;
    }
    return { module, complete: module !== undefined };
  }

  /** A package or a module in any of the folders wins over a namespace package, which may span them all. */
  inside(folders: readonly string[], name: string): Module | undefined {
    const paths = folders.map((folder) => join(folder, name));
    for (const path of paths) {
      const init = this.#initOf(path);
      const file = init ?? this.#fileAt(path);
      if (file) return this.#module(file, init ? [path] : []);
    }
    const portions = [...new Set(paths.filter((path) => this.#folders.has(path)))];
    return portions.length > 0 ? this.#module(undefined, portions) : undefined;
  }

  #top(name: string, from: string): Module | undefined {
    const key = `${name} ${directoryOf(from)}`;
    if (!this.#tops.has(key)) this.#tops.set(key, this.#search(name, directoryOf(from)));
    const module = this.#tops.get(key);
    // A file that imports its own name means the library's.
    return module?.file === from && module.folders.length === 0 ? undefined : module;
  }

  #search(name: string, folder: string): Module | undefined {
    if (name === this.#sources.rootName && this.#initOf("")) return this.#package("");
    const renamed = this.#renamed.get(name);
    if (renamed !== undefined && this.#folders.has(renamed)) return this.#package(renamed);
    const own = this.#rootAbove(folder);
    const around = this.#projects
      .filter(({ home }) => isInside(folder, home))
      .flatMap(({ home, roots }) => [...roots, home]);
    const near = [...(own === undefined ? [] : [own]), ...around.filter((root) => !this.#initOf(root))];
    const nearest = this.inside(near, name);
    if (nearest?.file || standardModules.has(name)) return nearest?.file ? nearest : undefined;
    // Nothing orders the other projects, so a name that two of them have is left alone.
    const homes = this.roots;
    for (const roots of [homes, this.#parents]) {
      const others = new Set(
        roots.flatMap((root) => {
          const module = this.inside([root], name);
          return module?.file && (module.folders.length > 0 || this.#declared.includes(root)) ? [module] : [];
        }),
      );
      if (others.size > 0 && (roots === homes || !nearest)) return others.size === 1 ? [...others][0] : undefined;
    }
    const namespace = this.inside(
      [...near, ...homes].filter((root) => this.#folders.has(join(root, name))),
      name,
    );
    // A module in a package that is named like a library is no reason to think that the package is on the path.
    const roots = namespace ? [] : this.#added.filter((root) => !this.#initOf(root));
    const [added, other] = new Set(roots.flatMap((root) => this.inside([root], name) ?? []).filter(({ file }) => file));
    return namespace ?? (other ? undefined : added);
  }

  /** The folder that is on the path when code in this one runs: that above its top package, or for scripts their own. */
  #rootAbove(folder: string): string | undefined {
    const chain = [folder, ...ancestorsOf(folder)];
    const top = chain.findLastIndex((one) => this.#initOf(one));
    const root = chain[top + 1];
    const isInSources = this.#declared.some((declared) => root !== declared && isInside(root ?? "", declared));
    return isInSources && top >= 0 ? undefined : root;
  }

  /** A namespace package also lies in each other distribution that has a folder of its name. */
  #withPortions(folder: string): Module {
    const { roots } = this;
    const [root] = roots.filter((one) => one !== folder && isInside(folder, one)).sort((a, b) => b.length - a.length);
    if (root === undefined || this.#initOf(folder)) return this.#package(folder);
    const path = folder.slice(root === "" ? 0 : root.length + 1);
    const others = roots.map((one) => join(one, path)).filter((one) => this.#folders.has(one) && !this.#initOf(one));
    return this.#module(undefined, [...new Set([folder, ...others])]);
  }

  #package(folder: string): Module {
    return this.#module(this.#initOf(folder), [folder]);
  }

  #module(file: string | undefined, folders: readonly string[]): Module {
    const id = file ?? folders.join("\n");
    if (!this.#known.has(id)) this.#known.set(id, { id, file, folders });
    return this.byId(id);
  }

  #initOf(folder: string): string | undefined {
    return this.#fileAt(join(folder, "__init__"));
  }

  #fileAt(stem: string): string | undefined {
    return [`${stem}.py`, `${stem}.pyi`].find((file) => this.#sources.units.has(file));
  }
}
