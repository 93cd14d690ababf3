import { asObject, asString, type Json } from "@rie/files";
import { ancestorsOf, directoryOf, type FileRole, isInside } from "@rie/model";
import { pathAt, readToml } from "../../manifests.ts";
import type { Sources } from "../../resolve/rules.ts";

export interface Package {
  readonly home: string;
  /** Whether paths in `use` start at the crate's root. */
  readonly is2015: boolean;
  /** The file at the root of each of its crates, the library's first. */
  readonly roots: ReadonlyMap<string, FileRole>;
  /** By their names in code: the root file of each library in the repository, and the package's name for any other. */
  readonly crates: ReadonlyMap<string, { readonly file: string } | { readonly name: string }>;
}

const tables = ["dependencies", "dev-dependencies", "build-dependencies", "dev_dependencies", "build_dependencies"];
const kinds = { bin: "src/bin", example: "examples", bench: "benches", test: "tests" };

/** By folder. */
export function readPackages({ manifests, units }: Sources): Map<string, Package> {
  const parsed = new Map([...manifests].map(([file, text]) => [directoryOf(file), readToml(text)]));
  const libraryIn = (home: string): { name: string; file: string } | undefined => {
    const { lib, package: own } = parsed.get(home) ?? {};
    const file = pathAt(home, asString(asObject(lib).path) ?? "src/lib.rs");
    const name = asString(asObject(lib).name) ?? asString(asObject(own).name);
    return name !== undefined && units.has(file) ? { name: inCode(name), file } : undefined;
  };
  const packages = new Map<string, Package>();
  for (const [home, manifest] of parsed) {
    if (manifest.workspace && !manifest.package) continue;
    const top = workspaceOf(home, parsed);
    const { workspace, patch } = parsed.get(top) ?? {};
    const library = libraryIn(home);
    const crates = new Map<string, { file: string } | { name: string }>(library && [[library.name, library]]);
    for (const [key, own] of dependenciesIn(manifest)) {
      const entry = own.workspace ? asObject(asObject(asObject(workspace).dependencies)[key]) : own;
      const name = asString(entry.package) ?? key;
      const path = asString(entry.path);
      const patched = Object.values(asObject(patch)).map((source) => asString(asObject(asObject(source)[name]).path));
      const written = path ?? patched.find((one) => one !== undefined);
      const found = written === undefined ? undefined : libraryIn(pathAt(path && !own.workspace ? home : top, written));
      crates.set(found && !entry.package ? found.name : inCode(key), found ?? { name });
    }
    const edition = asObject(manifest.package).edition ?? (manifest.package ? "2015" : undefined);
    const roots = rootsOf(home, manifest, library?.file, [...units.keys()]);
    packages.set(home, { home, is2015: edition === "2015", roots, crates });
  }
  return packages;
}

/** The folder of the workspace that a package names, or else of the nearest one. */
function workspaceOf(home: string, manifests: ReadonlyMap<string, Json>): string {
  const named = asString(asObject(manifests.get(home)?.package).workspace);
  if (named !== undefined) return pathAt(home, named);
  const above = [home, ...ancestorsOf(home), ""].sort((a, b) => b.length - a.length);
  return above.find((one) => manifests.get(one)?.workspace) ?? home;
}

function rootsOf(home: string, manifest: Json, library: string | undefined, files: string[]): Map<string, FileRole> {
  const roots = new Map<string, FileRole>(library === undefined ? [] : [[library, "offered"]]);
  for (const path of ["src/main.rs", asString(asObject(manifest.package).build) ?? "build.rs"])
    roots.set(pathAt(home, path), "started");
  for (const [kind, folder] of Object.entries(kinds)) {
    const directory = pathAt(home, folder);
    const targets = manifest[kind];
    const written = (Array.isArray(targets) ? targets : []).flatMap((one) => asString(asObject(one).path) ?? []);
    const found = files.filter(
      (file) => isInside(file, directory) && /^[^/]+(?:\/main)?\.rs$/.test(file.slice(directory.length + 1)),
    );
    for (const file of [...written.map((path) => pathAt(home, path)), ...found])
      if (!roots.has(file)) roots.set(file, kind === "test" ? "test" : "started");
  }
  return roots;
}

/** Those of every platform. */
function dependenciesIn(manifest: Json): [string, Json][] {
  return [manifest, ...Object.values(asObject(manifest.target)).map(asObject)].flatMap((part) =>
    tables.flatMap((table) =>
      Object.entries(asObject(part[table])).map(([key, entry]): [string, Json] => [key, asObject(entry)]),
    ),
  );
}

function inCode(name: string): string {
  return name.replaceAll("-", "_");
}
