import {
  implementationFileOf,
  isDeclarationFile,
  isTsFile,
  type Language,
  type Traits,
  tsOrJsExtension,
} from "@rie/model";

/** With these, a file uses a name without importing it. */
export const autoImporters = ["nuxt", "unplugin-auto-import", "unplugin-vue-components"];

export const traits: Traits = {
  lineEnds: /\r(?!\n)|[\u2028\u2029]/g,
  importsEveryName: true,
  isTypeChecked: isTsFile,
  // What `require()` gives has no type in a TypeScript file.
  isUntraced: ({ form, from }) => form === "require" && isTsFile(from),
  erasesTypes: true,
  isDeclarationFile,
  implementationFileOf,
  hasLoadOrder: true,
  hasLoadReplay: true,
  discovery: { packages: autoImporters },
  inNpmPackages: true,
  modulePaths: { extension: tsOrJsExtension, index: "index", bundled: true },
  inlineTests: { marker: /^if \(import\.meta\.vitest\b/m },
};

/** The languages that the compiler reads. */
export const compilerLanguages = [
  dialect("typescript", "TypeScript", [".ts", ".tsx", ".mts", ".cts"]),
  dialect("javascript", "JavaScript", [".js", ".jsx", ".mjs", ".cjs"]),
  dialect("vue", "Vue", [".vue"]),
  dialect("svelte", "Svelte", [".svelte"]),
  dialect("astro", "Astro", [".astro"]),
  dialect("mdx", "MDX", [".mdx"], { isDocument: true }),
];

function dialect<Name extends string>(
  name: Name,
  title: string,
  extensions: readonly string[],
  own: Traits = {},
): Language<Name> {
  const scipName = (file: string): string => (/sx$/.test(file) ? `${title}React` : title);
  return { name, title, scipName, extensions, family: "typescript", traits: { ...traits, ...own } };
}
