import { existingPath, isSecretFile, namesIn, pathBelow, readText, statsOf } from "@rie/files";
import { memoize, toSlashes } from "@rie/model";
import { treeSitterLanguages } from "../../languages.ts";
import { addedFolders } from "../environments.ts";

export interface ModuleFile {
  readonly name: string;
  /** Absent for a namespace package, and for compiled code. */
  readonly file: string | undefined;
  /** Where its submodules lie. None unless it is a package. */
  readonly folders: readonly string[];
  readonly isCompiled?: boolean;
}

/** A place that leads to modules. With `only`, to that one package, whose own path it is. */
interface Root {
  readonly folder: string;
  readonly only?: string;
  /** The file of the site that adds it, for an editable install. */
  readonly listedIn?: string;
}

export const moduleName = /^[\p{L}_][\p{L}\d_]*(?:\.[\p{L}\d_]+)*$/u;

/** The modules of one `site-packages` folder, and of the editable installs that it leads to. */
export class Site {
  readonly folder: string;
  readonly roots: readonly Root[];
  /** Exact names, also on a disk that ignores their case. */
  readonly namesIn = memoize((folder: string): ReadonlySet<string> => new Set(namesIn(folder)));

  constructor(folder: string) {
    this.folder = folder;
    const finders = namesIn(folder).filter((name) => /^__editable__.*_finder\.py$/.test(name));
    const mapped = finders.flatMap((listedIn) => {
      const mapping = /^MAPPING\b.*/m.exec(readText(`${folder}/${listedIn}`) ?? "")?.[0] ?? "";
      const pairs = Array.from(mapping.matchAll(/'([\w.]+)': (['"])(.*?)\2/g));
      return pairs.map(([, only = "", , path = ""]) => ({
        folder: toSlashes(path.replaceAll("\\\\", "\\")),
        only,
        listedIn,
      }));
    });
    this.roots = [{ folder }, ...addedFolders(folder), ...mapped];
  }

  /** With `stubs`, as a type checker finds it: a package of stubs first, and a stub before its source. */
  find(name: string, stubs: boolean): ModuleFile | undefined {
    if (!moduleName.test(name)) return undefined;
    const [top = "", ...rest] = name.split(".");
    const places = [...(stubs ? this.#placesOf([`${top}-stubs`, ...rest]) : []), ...this.#placesOf([top, ...rest])];
    const has = ([folder, file]: readonly [string, string]): boolean => this.namesIn(folder).has(file);
    const endings = stubs ? [".pyi", ".py"] : [".py"];
    const folders = places
      .filter(has)
      .map((place) => place.join("/"))
      .filter((one) => statsOf(one)?.isDirectory());
    const file = places
      .flatMap(([folder, base]) => [
        ...(has([folder, base]) ? endings.map((ending) => [`${folder}/${base}`, `__init__${ending}`] as const) : []),
        ...endings.map((ending) => [folder, base + ending] as const),
      ])
      .filter(has)
      .map((place) => place.join("/"))
      .find(isReadable);
    if (file !== undefined) return { name, file, folders: /\/__init__\.pyi?$/.test(file) ? folders : [] };
    const isCompiled = places.some(([folder, base]) =>
      [...this.namesIn(folder)].some((one) => one.startsWith(`${base}.`) && /\.(?:so|pyd)$/.test(one)),
    );
    return isCompiled || folders.length > 0 ? { name, file, folders, isCompiled } : undefined;
  }

  /** The names of the modules right inside some folders. */
  modulesIn(folders: readonly string[]): string[] {
    const names = folders.flatMap((folder) =>
      [...this.namesIn(folder)].flatMap((name) => {
        if (!name.includes("."))
          return [...this.namesIn(`${folder}/${name}`)].some((one) => /\.pyi?$/.test(one)) ? name : [];
        return /^(\w+)(?:\.pyi?|\..*\.(?:so|pyd))$/.exec(name)?.[1] ?? [];
      }),
    );
    return [...new Set(names)].filter((name) => moduleName.test(name) && !name.startsWith("__")).sort();
  }

  /** A module and all below it but their tests, the nearest first. */
  *tree(name: string): Generator<ModuleFile> {
    const queue = [name];
    const seen = new Set<string | undefined>();
    for (const one of queue) {
      const found = this.find(one, true);
      if (found) yield found;
      // A link may lead back to a folder above it.
      const folders = found?.folders.filter((folder) => seen.size < seen.add(existingPath(folder)).size) ?? [];
      queue.push(...this.modulesIn(folders).flatMap((inner) => (inner === "tests" ? [] : `${one}.${inner}`)));
    }
  }

  /** The file of the site that stands for a module's file in the record of its distribution. */
  recordedAs(file: string): string | undefined {
    const root = this.roots.find(({ folder }) => pathBelow(folder, file) !== undefined || file === `${folder}.py`);
    return root && (root.listedIn ?? pathBelow(this.folder, file));
  }

  /** Each as a folder, and a name in it without an ending. */
  #placesOf(parts: readonly string[]): (readonly [string, string])[] {
    return this.roots.flatMap(({ folder, only }) => {
      const given = only?.split(".") ?? [];
      if (given.some((part, at) => parts[at] !== part)) return [];
      const path = [folder, ...parts.slice(given.length)].join("/");
      const cut = path.lastIndexOf("/");
      return [[path.slice(0, cut), path.slice(cut + 1)] as const];
    });
  }
}

/** A link must lead to code too. */
function isReadable(file: string): boolean {
  const real = toSlashes(existingPath(file) ?? "");
  return /\.pyi?$/.test(real) && !isSecretFile(real, treeSitterLanguages) && statsOf(real)?.isFile() === true;
}
