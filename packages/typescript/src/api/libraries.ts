import { posix } from "node:path";
import { asObject, asString, isTestOrExample, type Json, join, parseJson } from "@rie/files";
import {
  declarationFileOf,
  type ImportGraph,
  isDeclarationFile,
  isTsOrJsFile,
  type Texts,
  withoutExtension,
} from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { exportedSubpaths } from "../projects/packages/exported-subpaths.ts";

/** A package that others can install. */
export interface Library {
  readonly name: string;
  readonly directory: string;
  /** By the specifier that users write: the source behind it. An asset, or code without a source, has none. */
  readonly entries: ReadonlyMap<string, string | undefined>;
  /** The same for a condition, such as `browser`, that leads to another source. */
  readonly variants: ReadonlyMap<string, string>;
  /** The entries that lead to code for which no source was found. */
  readonly unread: readonly string[];
}

/** Those that a user's compiler follows, in the order in which they are believed. */
const conditions = ["types", "import", "node", "default", "require"];

const endings = [".ts", ".tsx", ".mts", ".cts", ".d.ts", ".js", ".jsx", ".mjs", ".cjs"];

/** A private package has no users but those in the repository, whose errors the check shows. */
export function librariesIn(index: TypeScriptIndex & Texts): Library[] {
  const { layout, graph } = index;
  return layout.packageDirectories.flatMap((directory): Library[] => {
    const file = join(directory, "package.json");
    const written = parseJson(index.textOf(file) ?? "").value;
    const name = asString(written.name) ?? (written.exports ? posix.basename(join(layout.root, directory)) : undefined);
    const isSample = isTestOrExample(file) && !layout.workspacePackages.has(name ?? "");
    if (name === undefined || written.private || isSample) return [];
    const rewritten = layout.virtualManifests.get(file);
    const manifest: Json = rewritten === undefined ? written : JSON.parse(rewritten);
    const library = libraryOf(name, directory, manifest, graph);
    return library.entries.size + library.unread.length > 0 ? [library] : [];
  });
}

/** `manifest` points at sources already. */
function libraryOf(name: string, directory: string, manifest: Json, graph: ImportGraph): Library {
  const pathsOf = (targets: readonly string[]): string[] => targets.map((target) => posix.join(directory, target));
  const targets = targetsOf(manifest);
  const entries = new Map<string, string | undefined>();
  const unread: string[] = [];
  for (const [subpath, paths] of [...targets].map(([key, written]) => [key, pathsOf(written)] as const)) {
    const found = subpath.includes("*")
      ? matches(subpath, paths, graph).filter(([one]) => subpathFor(one, [...targets.keys()]) === subpath)
      : [[subpath, sourceAmong(paths, graph)] as const];
    for (const [one, source] of paths.length > 0 ? found : []) entries.set(name + one.slice(1), source);
    const isCode = paths.some((path) => isTsOrJsFile(path) || !/\.\w+$|\*$/.test(path));
    if (isCode && found.every(([, source]) => !source)) unread.push(name + subpath.slice(1));
  }
  const byDefault = sourceAmong(pathsOf(["index"]), graph);
  if (targets.size === 0 && byDefault && !manifest.bin) entries.set(name, byDefault);
  const variants = variantsOf(manifest).flatMap(([subpath, condition, written]) => {
    const entry = name + subpath.slice(1);
    const [source, usual = ""] = [sourceAmong(pathsOf(written), graph), entries.get(entry)];
    return source && source !== usual && !isDeclarationFile(usual)
      ? [[`${entry} (${condition})`, source] as const]
      : [];
  });
  return { name, directory, entries, variants: new Map(variants), unread };
}

/** By subpath. One that is shut off has none. */
function targetsOf({ exports, types, typings, main, module }: Json): Map<string, string[]> {
  if (exports === undefined) {
    const targets = [types, typings, main, module].flatMap((field) => asString(field) ?? []);
    return new Map(targets.length > 0 ? [[".", targets]] : []);
  }
  return new Map(exportedSubpaths(exports).map(([subpath, to]) => [subpath, inOrder(to)]));
}

function variantsOf({ exports }: Json): [subpath: string, condition: string, targets: string[]][] {
  return exportedSubpaths(exports).flatMap(([subpath, to]) =>
    Object.entries(asObject(to))
      .filter(([condition]) => !["types", "import", "require"].includes(condition))
      .map(([condition, inner]): [string, string, string[]] => [subpath, condition, inOrder(inner)]),
  );
}

function inOrder(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(inOrder);
  const named = asObject(value);
  return [...new Set([...conditions, ...Object.keys(named)])].flatMap((key) => (named[key] ? inOrder(named[key]) : []));
}

/** A declaration file that somebody wrote is what users get, whatever the script beside it says. */
function sourceAmong(paths: readonly string[], graph: ImportGraph): string | undefined {
  const spellings = (path: string): string[] => [
    declarationFileOf(path) ?? path,
    path,
    ...[withoutExtension(path), posix.join(path, "index")].flatMap((stem) => endings.map((ending) => stem + ending)),
  ];
  return paths.flatMap(spellings).find((file) => graph.has(file));
}

function matches(subpath: string, paths: readonly string[], graph: ImportGraph): [string, string | undefined][] {
  const found = new Map<string, string | undefined>();
  for (const path of paths.filter((one) => one.includes("*"))) {
    const [start = "", end = ""] = withoutExtension(path).split("*");
    for (const file of graph.files) {
      const name = isTsOrJsFile(path) ? withoutExtension(file) : file;
      if (!name.startsWith(start) || !name.endsWith(end) || isTestOrExample(file.slice(start.length))) continue;
      const star = name.slice(start.length, name.length - end.length);
      const key = subpath.replace("*", () => star);
      if (!found.has(key)) found.set(key, sourceAmong([file], graph));
    }
  }
  return [...found];
}

/** As Node chooses: an exact key, or else the pattern with the longest start. */
function subpathFor(wanted: string, keys: readonly string[]): string | undefined {
  const fitting = keys.filter((key) => {
    const [start = "", end] = key.split("*");
    return end !== undefined && wanted.startsWith(start) && wanted.endsWith(end);
  });
  return keys.includes(wanted)
    ? wanted
    : fitting.sort((a, b) => b.indexOf("*") - a.indexOf("*") || b.length - a.length)[0];
}
