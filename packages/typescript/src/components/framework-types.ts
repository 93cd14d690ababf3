import { createRequire } from "node:module";
import { absolute, readText } from "@rie/files";
import { isInside, memoize } from "@rie/model";
import type { ProjectLayout } from "../projects/layout.ts";

const svelteShim = memoize(
  (name: string) => readText(createRequire(import.meta.url).resolve(`svelte2tsx/${name}`)) ?? "",
);

/**
 * The declarations that converted code needs in a program with some files, by absolute path. Svelte's come with a text,
 * since they must lie in the package to import its own Svelte.
 */
export function frameworkTypes(
  { root, components }: ProjectLayout,
  files: readonly string[],
  extensions: readonly string[],
): Map<string, string | undefined> {
  const types = new Map<string, string | undefined>();
  // They declare globals, so one package's must serve the whole program.
  for (const extension of extensions) {
    const first = files.find((file) => file.endsWith(extension)) ?? files[0] ?? "";
    const own = components.packages.find((one) => one.extensions.includes(extension) && isInside(first, one.folder));
    const added = own?.types.filter((file) => file.includes(`node_modules/${extension.slice(1)}/`)) ?? [];
    for (const file of added) types.set(absolute(root, file), undefined);
    if (!own || extension !== ".svelte") continue;
    const isOld = own.svelte?.startsWith("3.");
    const jsx = isOld ? "svelte-jsx.d.ts" : "svelte-jsx-v4.d.ts";
    const shims = [isOld ? "svelte-shims.d.ts" : "svelte-shims-v4.d.ts", "svelte-native-jsx.d.ts"];
    for (const name of added.length > 0 ? shims : [...shims, jsx])
      types.set(absolute(root, own.folder, "node_modules/.rie", name), svelteShim(name));
  }
  return types;
}
