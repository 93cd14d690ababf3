import { readText } from "@rie/files";
import { componentExtensionOf } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { autoImporters } from "../language.ts";
import { specifierReader, specifiersIn } from "../resolve/specifier-reader.ts";

/** A site or a router finds these by where they lie. */
export function isPage(file: string): boolean {
  const extension = componentExtensionOf(file);
  return extension === ".mdx" || (extension !== undefined && /(?:^|\/)(?:pages|layouts)\//.test(file));
}

/** With these, Markdown or a string can name a component. */
const namingComponents = [...autoImporters, "vitepress", "vuepress", "mdsvex", "@slidev/cli", "@astrojs/markdoc"];

/** The components that may be loaded without an import: all of a kind, where a tool or a pattern can load any. */
export function loadableComponents({ graph, layout, store }: TypeScriptIndex): string[] {
  const { extensions } = layout.components;
  const isNamed = namingComponents.some((name) => layout.dependencies.has(name));
  const patterns = (extensions.length > 0 && !isNamed ? graph.files : []).flatMap(
    (file) =>
      store.files.text(file)?.match(/(?:import\.meta\.glob|Astro\.glob|require\.context|import\(\s*`)[^;]{0,300}/g) ??
      [],
  );
  const open = extensions.filter((one) => isNamed || patterns.some((pattern) => pattern.includes(one.slice(1))));
  return graph.files.filter((file) => open.includes(componentExtensionOf(file) ?? ""));
}

/** The sources that the packages' index.html files load. */
export function loadedByPages({ layout }: TypeScriptIndex): Set<string> {
  if (layout.pages.length === 0) return new Set();
  const filesMeant = specifierReader(layout, [...layout.owners.keys()]);
  return new Set(
    layout.pages.flatMap((page) =>
      specifiersIn(readText(`${layout.root}/${page}`) ?? "").flatMap((specifier) => filesMeant(page, specifier).files),
    ),
  );
}
