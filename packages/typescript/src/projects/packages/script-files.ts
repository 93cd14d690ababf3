import path from "node:path";
import { asObject, asString } from "@rie/files";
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
