import path from "node:path";
import { parseJson } from "@rie/files";
import { ancestorsOf } from "@rie/model";
import type { World } from "../../compiler/world.ts";
import { textIn } from "../sources-matching.ts";

/** The folder of the nearest package.json. */
export function packageOf({ layout }: World, file: string): string {
  return ancestorsOf(file).find((folder) => layout.packageDirectories.includes(folder)) ?? "";
}

/** A package's public names, if the package at `user` depends on it. */
export function entriesOf(world: World, directory: string, user: string): string[] {
  const { name, exports } = manifestOf(world, directory);
  const { dependencies, devDependencies, peerDependencies } = manifestOf(world, user);
  if (
    typeof name !== "string" ||
    !Object.hasOwn(Object.assign({}, dependencies, devDependencies, peerDependencies), name)
  )
    return [];
  const subpaths = Object.keys(exports ?? {}).filter((key) => key.startsWith("./") && !/\*|\.json$/.test(key));
  return [name, ...subpaths.map((key) => name + key.slice(1))];
}

/** Whether a specifier starts with the name of one of the repository's packages. */
export function namesPackage({ layout }: World, specifier: string): boolean {
  return layout.workspacePackages.has(specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"));
}

export function isWorkspacePackage(world: World, directory: string): boolean {
  return world.layout.workspacePackages.has(String(manifestOf(world, directory).name));
}

function manifestOf(world: World, directory: string): Readonly<Record<string, unknown>> {
  return parseJson(textIn(world, path.posix.join(directory, "package.json"))).value;
}
