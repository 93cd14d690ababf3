import path from "node:path";
import { directoryOf, isTsOrJsFile } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { loadableComponents } from "./component-files.ts";

export function loadableFiles(index: TypeScriptIndex): Set<string> {
  return new Set([...besideOpenIndexes(index), ...namedInConfigs(index), ...loadableComponents(index)]);
}

/** Beside the index of a package without `exports`, a file is meant to be imported by its name, as `package/node`. */
function besideOpenIndexes({ graph, layout }: TypeScriptIndex): string[] {
  const inRoots = graph.files.filter((file) => isTsOrJsFile(file) && layout.openPackages.includes(directoryOf(file)));
  const homes = new Set(inRoots.filter((file) => /(?:^|\/)index\.\w+$/.test(file)).map(directoryOf));
  return inRoots.filter((file) => homes.has(directoryOf(file)));
}

const configFile = /\.(?:config|conf)\.[^/]+$|(?:^|\/)(?:gulp|grunt)file\./i;
const quotedPath = /["'`](?:<rootDir>\/)?([\w@./-]*[./][\w@./-]+)["'`]/g;
const endings = ["", ".ts", ".tsx", ".js", ".jsx", "/index.ts", "/index.js"];

/** The sources that a tool's config names in a string, such as a bundler's entries and a test runner's set-up. */
function namedInConfigs({ graph, store }: TypeScriptIndex): string[] {
  return graph.files
    .filter((file) => configFile.test(file))
    .flatMap((config) => {
      const imported = new Set(graph.importsOf(config).map(({ specifier }) => specifier));
      const strings = [...(store.files.text(config) ?? "").matchAll(quotedPath)].map(([, text = ""]) => text);
      return strings.filter((text) => !imported.has(text)).map((text) => path.posix.join(directoryOf(config), text));
    })
    .flatMap((name) => endings.map((ending) => name + ending).find((file) => graph.has(file)) ?? []);
}
