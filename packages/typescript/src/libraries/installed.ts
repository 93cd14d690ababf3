import { isBuiltin } from "node:module";
import { absolute, asString, existingPath, type Json, namesIn, parseJson, readText, upwards } from "@rie/files";
import { toSlashes } from "@rie/model";
import { exportedSubpaths } from "../projects/packages/exported-subpaths.ts";
import { isPackageName } from "../projects/packages/packages.ts";

/** A package as one folder of the repository gets it. Without `own`, only its types are installed. */
export interface Installed {
  readonly name: string;
  readonly own: Folder | undefined;
  readonly types: Folder | undefined;
}

export interface Folder {
  /** Absolute and real. */
  readonly path: string;
  readonly manifest: Json;
}

const declarationEnding = /\.d\.[cm]?ts$/;

/** The package that a specifier leads into, from an absolute folder. Nothing for a path, or a way out of the package. */
export function installedAt(home: string, specifier: string): Installed | undefined {
  const [, name = "", rest = ""] = /^((?:@[^/]*\/)?[^/]*)(.*)$/s.exec(specifier.replace(/^node:/, "")) ?? [];
  if (!isPackageName(name) || !/^(?:\/(?!\.+(?:\/|$))[\w.@+$~-]+)*$/.test(rest)) return undefined;
  const own = specifier.startsWith("node:") ? undefined : folderOf(home, name);
  const typesName = !own && isBuiltin(specifier) ? "node" : name.replace(/^@(.*)\//, "$1__");
  const types = folderOf(home, `@types/${typesName}`);
  return own || types ? { name, own, types } : undefined;
}

export function manifestIn(folder: string): Json {
  return parseJson(readText(`${folder}/package.json`) ?? "").value;
}

/** The packages in a folder's own node_modules. */
export function namesInstalledAt(home: string): string[] {
  const modules = `${home}/node_modules`;
  return namesIn(modules).flatMap((name) =>
    name.startsWith("@") ? namesIn(`${modules}/${name}`).map((inner) => `${name}/${inner}`) : name,
  );
}

/** The specifiers of a package's entry points, each with the files that it may mean. A wildcard stays as it is. */
export function entriesOf({ name, own, types }: Installed): Map<string, string[]> {
  const entries = new Map<string, string[]>();
  for (const { path, manifest } of [own, types].flatMap((folder) => folder ?? []))
    for (const [subpath, targets] of subpathsOf(path, manifest)) {
      const specifier = name + subpath.slice(1);
      entries.set(specifier, [...(entries.get(specifier) ?? []), ...targets.map((one) => absolute(path, one))]);
    }
  return entries;
}

function subpathsOf(folder: string, manifest: Json): [string, string[]][] {
  const { exports } = manifest;
  const main = [manifest.types, manifest.typings, manifest.main, "index.js"].flatMap((one) => asString(one) ?? []);
  if (exports === undefined || exports === null) {
    const beside = namesIn(folder).filter((file) => declarationEnding.test(file) && !file.startsWith("index."));
    return [
      [".", main],
      ...beside.map((file): [string, string[]] => [`./${file.replace(declarationEnding, "")}`, [file]]),
    ];
  }
  return exportedSubpaths(exports)
    .map(([subpath, value]): [string, string[]] => [subpath, textsIn(value)])
    .filter(
      ([subpath, targets]) => !subpath.endsWith("/") && targets.some((one) => /(?:\.[cm]?[jt]sx?|\*)$/.test(one)),
    );
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function folderOf(home: string, name: string): Folder | undefined {
  for (const above of upwards(home)) {
    const path = existingPath(`${above}/node_modules/${name}`);
    if (path !== undefined) return { path: toSlashes(path), manifest: manifestIn(path) };
  }
  return undefined;
}
