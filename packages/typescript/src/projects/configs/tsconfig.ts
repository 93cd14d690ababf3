import path from "node:path";
import { absolute, asObject, asString, asStrings, type Json, readJson, relative } from "@rie/files";
import { configFaults } from "./config-faults.ts";
import { type ConfigContext, findBase } from "./find-base.ts";
import { generatedConfig, remedyForMissing } from "./generated-configs.ts";

/** A config with its `extends` chain folded in. Every path is absolute. */
export interface Tsconfig {
  readonly file: string;
  readonly options: Json;
  readonly vueCompilerOptions: Json;
  readonly angularCompilerOptions: Json;
  /** The directory of the config that wrote `paths`. */
  readonly pathsBase: string | undefined;
  readonly files: readonly string[] | undefined;
  readonly include: readonly string[] | undefined;
  readonly exclude: readonly string[] | undefined;
  readonly references: readonly string[];
  /** The configs that it extends, at any distance. */
  readonly bases: readonly string[];
  /** Its own, and those of its bases. */
  readonly errors: readonly ConfigError[];
}

/** A fault for which the compiler rejects a config, with the code that it gives. */
export interface ConfigError {
  readonly code: number;
  readonly message: string;
}

export const configCodes = { notParsed: 5014, notFound: 6053, circular: 18000 } as const;

const pathOptions = new Set(["baseUrl", "rootDir", "outDir", "declarationDir", "rootDirs", "typeRoots"]);

/**
 * The native compiler drops the options that it no longer has, and RIE must know every file that a config depends
 * on, so the chain is read here.
 */
export function loadTsconfig(
  context: ConfigContext,
  file: string,
  leaf = file,
  trail: readonly string[] = [],
): Tsconfig | undefined {
  const name = relative(context.root, file);
  const errors: ConfigError[] = [];
  const json =
    readJson(context, file, (problem) =>
      errors.push({ code: configCodes.notParsed, message: `${name}:${problem}.` }),
    ) ?? generatedConfig(file)?.defaults;
  if (!json) return undefined;
  for (const fault of configFaults(json)) context.problems.add(`${name}: ${fault}`);
  const directory = path.posix.dirname(file);
  const expand = (value: string): string => value.replace(/^\$\{configDir\}/, () => path.posix.dirname(leaf));
  const place = (value: string): string => absolute(directory, expand(value));

  const bases = (asStrings([json.extends].flat()) ?? []).flatMap((specifier) => {
    const base = findBase(context, directory, specifier);
    const chain = [...trail, file];
    const loaded = base && !chain.includes(base) && loadTsconfig(context, base, leaf, chain);
    if (loaded) return [loaded];
    const fault = base
      ? "leads back to it. Break the loop"
      : `is not there. ${remedyForMissing(specifier, "Install dependencies or fix the path")}`;
    const hasDefaults = !base && generatedConfig(specifier)?.defaults !== undefined;
    const meanwhile = hasDefaults ? "the framework's defaults stand in" : "its other options apply";
    context.problems.add(`${name} extends "${specifier}", which ${fault}; until then ${meanwhile}.`);
    const code = base ? configCodes.circular : configCodes.notFound;
    errors.push({ code, message: `${file === leaf ? "The config" : name} extends "${specifier}", which ${fault}.` });
    return (hasDefaults && loadTsconfig(context, absolute(directory, specifier), leaf, chain)) || [];
  });

  const own = asObject(json.compilerOptions);
  const options: Record<string, unknown> = Object.assign({}, ...bases.map((base) => base.options));
  for (const [key, value] of Object.entries(own)) {
    if (value === null) options[key] = undefined;
    else if (pathOptions.has(key))
      options[key] = typeof value === "string" ? place(value) : asStrings(value)?.map(place);
    else if (key === "paths") {
      options.paths = Object.fromEntries(
        Object.entries(asObject(value)).map(([alias, targets]) => [alias, asStrings(targets)?.map(expand) ?? []]),
      );
    } else options[key] = value;
  }
  const list = (key: "files" | "include" | "exclude"): readonly string[] | undefined =>
    asStrings(json[key])?.map(place) ?? bases.findLast((base) => base[key])?.[key];
  const references = (Array.isArray(json.references) ? json.references : []).flatMap((reference) => {
    const target = asString(asObject(reference).path);
    return target === undefined ? [] : [target.endsWith(".json") ? place(target) : `${place(target)}/tsconfig.json`];
  });
  return {
    file,
    options,
    vueCompilerOptions: Object.assign(
      {},
      ...bases.map((base) => base.vueCompilerOptions),
      asObject(json.vueCompilerOptions),
    ),
    angularCompilerOptions: Object.assign(
      {},
      ...bases.map((base) => base.angularCompilerOptions),
      asObject(json.angularCompilerOptions),
    ),
    pathsBase: own.paths ? directory : bases.findLast((base) => base.pathsBase)?.pathsBase,
    files: list("files"),
    include: list("include"),
    exclude: list("exclude"),
    references,
    bases: bases.flatMap((base) => [base.file, ...base.bases]),
    errors: [...errors, ...bases.flatMap((base) => base.errors)],
  };
}
