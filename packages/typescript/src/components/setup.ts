import { absolute, asObject, asString, readJson, relative, type ScanContext, upwards } from "@rie/files";
import { ancestorsOf, componentExtensionOf, directoryOf, groupBy, isDeclarationFile, isInside } from "@rie/model";
import type { BuildRole } from "../projects/configs/built-configs.ts";
import type { Owner } from "../projects/configs/owners.ts";
import type { Tsconfig } from "../projects/configs/tsconfig.ts";
import { dependenciesOf, type Package } from "../projects/packages/packages.ts";
import type { ConverterSettings } from "./conversion.ts";

/** What the compiler needs in order to read a repository's components. */
export interface ComponentSetup {
  /** Of the components that there are. Without any, no converter is named to the compiler. */
  readonly extensions: readonly string[];
  /** Of each package with components, deepest first. Paths start at the root. */
  readonly packages: readonly ComponentPackage[];
}

export interface ComponentPackage extends ConverterSettings {
  readonly extensions: readonly string[];
  /** The installed frameworks' declaration files that their checkers add to a program. */
  readonly types: readonly string[];
}

const addedTypes: Readonly<Record<string, readonly string[]>> = {
  ".svelte": ["svelte/svelte-html.d.ts"],
  ".astro": ["astro/env.d.ts", "astro/astro-jsx.d.ts"],
};

export function componentSetup(
  context: ScanContext,
  packages: readonly Package[],
  configs: readonly Tsconfig[],
  owners: ReadonlyMap<string, Owner>,
): ComponentSetup {
  const { root, disk } = context;
  const homes = new Set(packages.map(({ directory }) => directory));
  const components = [...owners.keys()].filter(componentExtensionOf);
  const byPackage = groupBy(components, (file) => ancestorsOf(file).find((folder) => homes.has(folder)) ?? "");
  const described = [...byPackage].map(([folder, files]): ComponentPackage => {
    const installed = (path: string): string | undefined =>
      upwards(absolute(root, folder))
        .map((above) => absolute(above, "node_modules", path))
        .find((file) => disk.text(file) !== undefined);
    const versionOf = (name: string): string | undefined => {
      const manifest = installed(`${name}/package.json`);
      return manifest && asString(readJson(context, manifest)?.version);
    };
    const extensions = [...new Set(files.flatMap((file) => componentExtensionOf(file) ?? []))].sort();
    const project = owners.get(files.find((file) => file.endsWith(".vue")) ?? "")?.project;
    const types = extensions.flatMap((one) => addedTypes[one] ?? []).flatMap((path) => installed(path) ?? []);
    return {
      folder,
      extensions,
      vue: versionOf("vue"),
      svelte: versionOf("svelte"),
      astro: versionOf("astro"),
      vueCompilerOptions: asObject(configs.find(({ file }) => relative(root, file) === project)?.vueCompilerOptions),
      types: types.map((file) => relative(root, file)),
    };
  });
  return {
    extensions: [...new Set(described.flatMap(({ extensions }) => extensions))].sort(),
    packages: described.sort((a, b) => b.folder.length - a.folder.length),
  };
}

const checkers: Readonly<Record<string, readonly string[]>> = {
  ".vue": ["vue-tsc", "nuxt"],
  ".svelte": ["svelte-check"],
  ".astro": ["@astrojs/check"],
};

/**
 * The kinds of component that a config's own type check reads: those whose checker is a dependency. Without any, all
 * count, unless the project shows that it uses plain `tsc`, by a script or by a declaration such as `*.vue`.
 */
export function checkedComponents(
  { root, disk }: ScanContext,
  packages: readonly Package[],
  sources: readonly string[],
): (config: Tsconfig, role: BuildRole) => string[] {
  const present = Object.keys(checkers).filter((extension) => sources.some((file) => file.endsWith(extension)));
  return (config, role) => {
    if (present.length === 0) return [];
    const home = directoryOf(relative(root, config.file));
    const above = packages.filter(({ directory }) => isInside(home, directory));
    const names = new Set(above.flatMap(({ manifest }) => Object.keys(dependenciesOf(manifest))));
    const checked = present.filter((extension) => checkers[extension]?.some((name) => names.has(name)));
    if (checked.length > 0 || role === "named") return checked;
    const texts = sources
      .filter((file) => isDeclarationFile(file) && isInside(file, home))
      .map((file) => disk.text(absolute(root, file)) ?? "");
    return present.filter(
      (extension) => !texts.some((text) => new RegExp(`module\\s*["']\\*\\${extension}`).test(text)),
    );
  };
}
