import path from "node:path";
import { absolute, asStrings, type Json, relative, type ScanContext, upwards } from "@rie/files";
import { isInside } from "@rie/model";
import type { BuildRole } from "./built-configs.ts";
import { declaredVersion } from "./declared-version.ts";
import { entryRanker, fileMatcher } from "./file-patterns.ts";
import { inferredOptions, translate } from "./translate.ts";
import { type ConfigError, configCodes, type Tsconfig } from "./tsconfig.ts";
import { type KnownFiles, type UnindexedFile, unindexedFiles } from "./unindexed-files.ts";

export interface Project {
  /** The path of its config, or "" for the project of the files that no config covers. */
  readonly id: string;
  readonly role: BuildRole;
  /** Translated for the native compiler. */
  readonly options: Json;
  /** The folders in which it looks for packages of types, whether or not its options name them. */
  readonly typeRoots: readonly string[];
  readonly translations: readonly string[];
  /** The settings whose errors the native compiler cannot give. */
  readonly unenforced: readonly string[];
  /** The sources that its `files` and `include` take in, whichever project owns them. */
  readonly files: readonly string[];
  readonly unindexed: readonly UnindexedFile[];
  /** The extensions of the components that its own type check reads. */
  readonly components: readonly string[];
  /** Of each file that it lists, the place of the entry that does. The compiler loads them in that order. */
  readonly ranks: ReadonlyMap<string, number>;
  /** Whether one of its aliases leads to build output, for which the sources stand in. */
  readonly aliasesOutput?: boolean;
  readonly references: readonly string[];
  readonly errors: readonly ConfigError[];
}

export const inferredProject = "";

export function projectOf(
  context: ScanContext,
  config: Tsconfig,
  role: BuildRole,
  known: KnownFiles,
  components: readonly string[],
): Project {
  const { root } = context;
  const directory = path.posix.dirname(config.file);
  const { options, applied, unenforced } = translate(config, declaredVersion(context, directory));
  const matches = fileMatcher(config, components);
  const files = candidatesOf(root, config, [...known.sources]).filter((file) => matches(`${root}/${file}`));
  const unindexed = unindexedFiles(context, config, known);
  const rankOf = entryRanker(config);
  const listed = [...files, ...unindexed.map(({ file }) => file)];
  const absent = [...(config.files ?? []), ...config.references].filter(
    (file) => !known.sources.has(relative(root, file)) && context.disk.text(file) === undefined,
  );
  return {
    id: relative(root, config.file),
    role,
    options,
    typeRoots: asStrings(options.typeRoots) ?? typeRootsOf(context, directory),
    translations: applied,
    unenforced,
    files,
    unindexed,
    components,
    ranks: new Map(listed.map((file) => [file, rankOf(absolute(root, file))])),
    references: config.references.map((file) => relative(root, file)),
    errors: [...config.errors, ...absent.map((file) => notFound(relative(root, file)))],
  };
}

function notFound(file: string): ConfigError {
  return { code: configCodes.notFound, message: `The config names ${file}, which is not there.` };
}

/** Where there is no config at all, its errors are the repository's. */
export function projectForTheRest(context: ScanContext, others: readonly Project[]): Project {
  return {
    id: inferredProject,
    role: others.length === 0 ? "assumed" : "unused",
    options: inferredOptions,
    typeRoots: typeRootsOf(context, context.root),
    translations: [],
    unenforced: [],
    files: [],
    unindexed: [],
    components: [".astro", ".svelte", ".vue"],
    ranks: new Map(),
    references: [],
    errors: [],
  };
}

function typeRootsOf({ disk }: ScanContext, directory: string): string[] {
  return upwards(directory)
    .map((above) => absolute(above, "node_modules/@types"))
    .filter((folder) => disk.entries(folder));
}

/** Most configs look only at their own folder, which spares matching every source against every config. */
function candidatesOf(root: string, config: Tsconfig, sources: readonly string[]): readonly string[] {
  const home = path.posix.dirname(config.file);
  const staysHome =
    isInside(home, root) &&
    [...(config.files ?? []), ...(config.include ?? [])].every((pattern) => isInside(pattern, home));
  const directory = relative(root, home);
  return staysHome ? sources.filter((file) => isInside(file, directory)) : sources;
}
