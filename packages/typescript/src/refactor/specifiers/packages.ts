import path from "node:path";
import { parseJson } from "@rie/files";
import { ancestorsOf } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import { textIn } from "../sources-matching.ts";
import { packageName } from "./forms.ts";

/** The folder of the nearest package.json. */
export function packageOf({ layout }: CompilerState, file: string): string {
  return ancestorsOf(file).find((folder) => layout.packageDirectories.includes(folder)) ?? "";
}

/** A package's public names, if the package at `user` depends on it. */
export function entriesOf(state: CompilerState, directory: string, user: string): string[] {
  const { name, exports } = manifestOf(state, directory);
  const { dependencies, devDependencies, peerDependencies } = manifestOf(state, user);
  if (
    typeof name !== "string" ||
    !Object.hasOwn(Object.assign({}, dependencies, devDependencies, peerDependencies), name)
  )
    return [];
  const subpaths = Object.keys(exports ?? {}).filter((key) => key.startsWith("./") && !/\*|\.json$/.test(key));
  return [name, ...subpaths.map((key) => name + key.slice(1))];
}

/** Whether a specifier starts with the name of one of the repository's packages. */
export function namesPackage({ layout }: CompilerState, specifier: string): boolean {
  return layout.workspacePackages.has(packageName(specifier));
}

export function isWorkspacePackage(state: CompilerState, directory: string): boolean {
  return state.layout.workspacePackages.has(String(manifestOf(state, directory).name));
}

export function manifestOf(state: CompilerState, directory: string): Readonly<Record<string, unknown>> {
  return parseJson(textIn(state, path.posix.join(directory, "package.json"))).value;
}
