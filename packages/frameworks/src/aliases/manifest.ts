import { asObject, asString, asStrings, type Json, join, parseJson } from "@rie/files";
import { type Alias, directoryOf } from "@rie/model";
import { type Mapping, placed, prefixMappings } from "./entries.ts";
import type { AliasContext } from "./read-aliases.ts";

/** Those of a package.json's own fields: `imports`, `browser`, Parcel's `alias` and module-alias's. */
export function manifestAliases(config: string, { read }: AliasContext): Alias[] {
  const { value: manifest } = parseJson(read(config) ?? "");
  const scope = directoryOf(config);
  const paths = (field: unknown): Mapping[] =>
    stringEntries(field).flatMap(([pattern, target]) => (target.startsWith("./") ? { pattern, target } : []));
  const build = [
    ...paths(manifest.browser),
    ...paths(manifest.alias).flatMap(({ pattern, target }) => prefixMappings(pattern, target)),
    ...stringEntries(manifest._moduleAliases).flatMap(([name, target]) => prefixMappings(name, target || ".")),
    ...(asStrings(manifest._moduleDirectories) ?? []).map((folder) => ({ pattern: "*", target: `${folder}/*` })),
  ];
  const imports = paths(manifest.imports).sort((a, b) => b.pattern.length - a.pattern.length);
  return [
    ...placed(build, scope).map((one): Alias => ({ ...one, scope, config, use: "build" })),
    ...placed(imports, scope).map((one): Alias => ({ ...one, scope, config, use: "imports" })),
  ];
}

/** Those that a framework gives unasked. */
export function defaultAliases(config: string, { read, exists }: AliasContext): Alias[] {
  const { value: manifest } = parseJson(read(config) ?? "");
  const scope = directoryOf(config);
  const uses: Json = { ...asObject(manifest.dependencies), ...asObject(manifest.devDependencies) };
  const has = (name: string): boolean => ["ts", "js", "mjs"].some((end) => exists(join(scope, `${name}.${end}`)));
  const sources = exists(join(scope, "app/app.vue")) || exists(join(scope, "app/pages")) ? "app" : ".";
  const names = {
    ...("@vue/cli-service" in uses && { "@/": "src" }),
    ...("parcel" in uses && { "~/": "." }),
    ...("@sveltejs/kit" in uses && { $lib: "src/lib" }),
    ...("nuxt" in uses && has("nuxt.config") && { "~/": sources, "@/": sources, "~~/": ".", "@@/": "." }),
  };
  const mappings = Object.entries(names).flatMap(([name, target]) => prefixMappings(name, target));
  return placed(mappings, scope).map((one) => ({ ...one, scope, config, use: "build" }));
}

/** Whether a package.json holds Jest's or Babel's config, with aliases. */
export function holdsToolConfig(text: string): boolean {
  return /"module(?:NameMapper|Paths|Directories)"|[["\s]"(?:babel-plugin-)?module-resolver"\s*,/.test(text);
}

export function stringEntries(field: unknown): [string, string][] {
  return Object.entries(asObject(field)).flatMap(([key, value]) => {
    const text = asString(value);
    return text === undefined ? [] : [[key, text]];
  });
}
