import path from "node:path";
import { absolute, asObject, asString, relative, type ScanContext } from "@rie/files";
import { ancestorsOf, directoryOf } from "@rie/model";
import type { Package } from "../packages/packages.ts";
import { isMain } from "./load-configs.ts";
import type { Tsconfig } from "./tsconfig.ts";

/**
 * How a config relates to the repository's own type check. A script or a reference leads to a `named` one. An
 * `assumed` one is a package's main config, or lies in a package that names none. An `unused` one is neither.
 */
export type BuildRole = "named" | "assumed" | "unused";

/** The absolute paths that the packages' scripts may give to a compiler as its config. */
export function configsInScripts(context: ScanContext, packages: readonly Package[]): string[] {
  return packagesInUse(context, packages).flatMap(({ directory, manifest }) => {
    const commands = Object.values(asObject(manifest.scripts)).flatMap((script) => asString(script)?.split(/[;&|]+/));
    return commands.flatMap((command = "") => {
      const words = command.split(/[\s="']+/).filter(Boolean);
      const compiler = words.findIndex((word) => /(?:^|[/-])ts(?:c|go)$/.test(word));
      if (compiler < 0) return words.filter((word) => word.endsWith(".json")).map((word) => place(directory, word));
      const flag = words.findIndex((word, at) => at > compiler && /^(?:-p|--project|-b|--build)$/.test(word));
      const given = flag < 0 ? [] : words.slice(flag + 1).filter((word) => !/^(?:-|true$|false$)/.test(word));
      return (given.length > 0 ? given : ["."]).map((word) => place(directory, word));
    });
  });

  function place(directory: string, word: string): string {
    return absolute(context.root, directory, word, word.endsWith(".json") ? "" : "tsconfig.json");
  }
}

/** `named` are those that a script or the user gave. */
export function buildRoles(
  context: ScanContext,
  packages: readonly Package[],
  configs: readonly Tsconfig[],
  named: readonly string[],
): (config: Tsconfig) => BuildRole {
  const homes = new Set(packagesInUse(context, packages).map(({ directory }) => directory));
  const homeOf = (file: string): string =>
    ancestorsOf(relative(context.root, file)).find((folder) => homes.has(folder)) ?? "";
  const isPackageMain = (file: string): boolean =>
    isMain(file) && directoryOf(relative(context.root, file)) === homeOf(file);
  const references = new Map(configs.map(({ file, references }) => [file, references]));
  const reached = new Set(named.filter((file) => references.has(file)));
  for (const [file, others] of references) if (isPackageMain(file)) for (const other of others) reached.add(other);
  for (const file of reached) for (const other of references.get(file) ?? []) reached.add(other);
  const decided = new Set([...reached].map(homeOf));
  return ({ file }) => {
    if (reached.has(file)) return "named";
    return isPackageMain(file) || !decided.has(homeOf(file)) ? "assumed" : "unused";
  };
}

/** Without the examples and fixtures that lie inside another package, are in no workspace, and are not installed. */
function packagesInUse({ root, disk }: ScanContext, packages: readonly Package[]): Package[] {
  const homes = new Set(packages.map(({ directory }) => directory));
  return packages.filter(
    ({ directory, workspace }) =>
      workspace !== undefined ||
      directory === "" ||
      !ancestorsOf(directory).some((folder) => homes.has(folder)) ||
      disk.entries(path.posix.join(root, directory, "node_modules")) !== undefined,
  );
}
