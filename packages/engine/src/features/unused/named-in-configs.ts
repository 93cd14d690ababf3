import path from "node:path";
import type { Index } from "@rie/indexer";
import { directoryOf } from "@rie/model";

const configFile = /\.(?:config|conf)\.[^/]+$|(?:^|\/)(?:gulp|grunt)file\./i;
const quotedPath = /["'`](?:<rootDir>\/)?([\w@./-]*[./][\w@./-]+)["'`]/g;
const endings = ["", ".ts", ".tsx", ".js", ".jsx", "/index.ts", "/index.js"];

/** The sources that a tool's config names in a string, such as a bundler's entries and a test runner's set-up. */
export function namedInConfigs(index: Index): string[] {
  const { graph } = index;
  return graph.files
    .filter((file) => configFile.test(file))
    .flatMap((config) => {
      const imported = new Set(graph.importsOf(config).map(({ specifier }) => specifier));
      const strings = [...(index.store.files.text(config) ?? "").matchAll(quotedPath)].map(([, text = ""]) => text);
      return strings.filter((text) => !imported.has(text)).map((text) => path.posix.join(directoryOf(config), text));
    })
    .flatMap((name) => endings.map((ending) => name + ending).find((file) => graph.has(file)) ?? []);
}
