import path from "node:path";
import { asObject, asString } from "@rie/files";
import { ancestorsOf } from "@rie/model";
import { conventionalOutputs, type Output, sourceOf } from "./build-output.ts";
import type { Package } from "./packages.ts";

/** The sources that a package's scripts run, by their own name or by that of their build output. */
export function filesInScripts(
  { directory, manifest }: Package,
  outputs: readonly Output[],
  sources: ReadonlySet<string>,
): string[] {
  const words = Object.values(asObject(manifest.scripts)).flatMap(
    (script) => asString(script)?.match(/[\w./@-]*[./][\w./@-]+/g) ?? [],
  );
  return words.flatMap((word) => {
    const file = path.posix.join(directory, word);
    const own = ["", ".ts", ".js", "/index.ts", "/index.js"]
      .map((ending) => file + ending)
      .find((name) => sources.has(name));
    return sourceOf(file, [...outputs, ...conventionalOutputs(directory, file)], sources)?.source ?? own ?? [];
  });
}

/** The source that a path into a build's output stands for. */
export function sourceBehind(
  {
    outputs,
    packageDirectories,
  }: { readonly outputs: readonly Output[]; readonly packageDirectories: readonly string[] },
  file: string,
  sources: ReadonlySet<string>,
): string | undefined {
  const home = ancestorsOf(file).find((folder) => packageDirectories.includes(folder)) ?? "";
  return sourceOf(file, [...outputs, ...conventionalOutputs(home, file)], sources)?.source;
}
