import type { Context } from "@rie/files";
import {
  absolute,
  hashOf,
  isOutside,
  isSetting,
  join,
  Observations,
  relative,
  type Scan,
  type ScanOptions,
  scan,
} from "@rie/files";
import { ancestorsOf, isTypeScriptSource, type Language, type ParsedSources } from "@rie/model";
import { pinnedFiles, withSourcePaths } from "./configs/alias-paths.ts";
import { buildRoles, configsInScripts } from "./configs/built-configs.ts";
import { loadConfigs } from "./configs/load-configs.ts";
import { assignOwners, type Owner } from "./configs/owners.ts";
import { relocatable, unindexedGlobals } from "./configs/programs.ts";
import { type Project, projectForTheRest, projectOf } from "./configs/projects.ts";
import { knownFiles } from "./configs/unindexed-files.ts";
import {
  configuredOutputs,
  isEmittedBeside,
  isInOutput,
  type Output,
  writtenFolders,
} from "./packages/build-output.ts";
import { type DeclaredScript, declaredScripts } from "./packages/declared-scripts.ts";
import { installFingerprint } from "./packages/installs.ts";
import { packageLinks } from "./packages/links.ts";
import { dependenciesOf, isOpen, type Package, readPackages } from "./packages/packages.ts";
import { filesInScripts } from "./packages/script-files.ts";
import { type SourceManifest, sourceManifest } from "./packages/source-manifest.ts";

export interface LayoutOptions extends ScanOptions {
  /** An absolute path. With it, only that project and those it references are read. */
  readonly tsconfig: string | undefined;
  readonly languages: readonly Language[];
  readonly parsedSources: (context: Context, found: Scan) => ParsedSources;
}

/** A repository's files, projects and packages: all that is known before any source is read. */
export interface Layout {
  readonly root: string;
  /** Every TypeScript and JavaScript file, sorted, with its project. */
  readonly owners: ReadonlyMap<string, Owner>;
  /** The other sources. A chosen tsconfig leaves them out. */
  readonly parsed: ParsedSources;
  readonly projects: ReadonlyMap<string, Project>;
  /** Whether files that no project lists or imports are left out. */
  readonly listedOnly: boolean;
  readonly outputs: readonly Output[];
  /** By the declaration file that stands for each. */
  readonly scripts: ReadonlyMap<string, DeclaredScript>;
  /** The package.json files that the compiler reads in place of the real ones. */
  readonly manifests: ReadonlyMap<string, string>;
  /** The links that the compiler sees in addition to the real ones. */
  readonly virtualLinks: ReadonlyMap<string, string>;
  readonly links: ReadonlyMap<string, string>;
  readonly workspacePackages: ReadonlySet<string>;
  readonly dependencies: ReadonlySet<string>;
  /** What packages offer to the outside. An entry can hold a `*`. */
  readonly entries: readonly string[];
  readonly packageDirectories: readonly string[];
  /** The directories of the published packages without an `exports` map, whose users may import any file. */
  readonly openPackages: readonly string[];
  /** The sources that the scripts of a package.json name. */
  readonly scriptFiles: readonly string[];
  /** Vue, Svelte and Astro files. */
  readonly components: readonly string[];
  /** MDX pages, and each package's index.html, which can import sources too. */
  readonly documents: readonly string[];
  /** Code in the languages that no parser here reads. It can only be searched and read. */
  readonly foreign: readonly string[];
  /** The tracked files that a sparse checkout keeps off the disk. */
  readonly outsideCone: ReadonlySet<string>;
  readonly problems: readonly string[];
  /** Covers all that bears on every file at once: installs, links and manifests. It holds no absolute path. */
  readonly environment: string;
  /** Covers the environment, and every file with its project and options. */
  readonly key: string;
  /** Whether the disk has changed in a way that calls for a new layout. */
  isOutdated(): boolean;
  /** Whether a file that is no source could change the layout, by its text or by being there. */
  dependsOn(file: string): boolean;
  /** The layout as it would be with some files rewritten, added or gone. */
  withUnsaved(texts: ReadonlyMap<string, string | undefined>): Promise<this>;
}

/** `root` is absolute and real, with `/`. */
export async function readLayout(root: string, options: LayoutOptions): Promise<Layout> {
  const context: Context = {
    root,
    disk: new Observations(new Map([...(options.drafts ?? [])].map(([file, text]) => [`${root}/${file}`, text]))),
    languages: options.languages,
    problems: new Set(),
    workspaceHomes: new Map(),
  };
  const found = scan(context, options);
  const packages = await readPackages(context, found.configs);
  for (const { name, directory, workspace } of packages) {
    if (name !== undefined && workspace !== undefined) context.workspaceHomes.set(name, absolute(root, directory));
  }
  const named = options.tsconfig === undefined ? configsInScripts(context, packages) : [options.tsconfig];
  const configs = loadConfigs(context, found.configs, options.tsconfig, named);
  const roleOf = buildRoles(context, packages, configs, named);

  const scanned = new Set(found.sources);
  const { manifests, outputs, sources } = apartFromOutput(configuredOutputs(context, configs), packages, scanned);
  const indexed = new Set(sources);
  const known = knownFiles(indexed, scanned, outputs);
  const projects = configs.map((config) =>
    withSourcePaths(root, projectOf(context, config, roleOf(config), known), outputs, scanned),
  );
  const owners = assignOwners(projects, sources);
  const virtualLinks = packageLinks(context, packages);
  const dependencies = new Set(packages.flatMap(({ manifest }) => Object.keys(dependenciesOf(manifest))));
  const entries = manifests.flatMap(({ entries }) => entries);
  const scripts = new Map(
    manifests.flatMap(({ member, manifest }) => declaredScripts(member.directory, manifest, indexed)),
  );
  const shared = [
    pinnedFiles(root, projects, entries, sources),
    installFingerprint(context, packages),
    projects.flatMap(unindexedGlobals),
    manifests.map(({ member, manifest }) => [member.directory, manifest]),
    [[...virtualLinks], [...found.links], [...dependencies].sort(), outputs, [...scripts]],
  ];
  const everyProject = [...projects, projectForTheRest(context, projects)];
  const environment = hashOf(JSON.stringify(shared));
  const parsed = options.parsedSources(context, options.tsconfig === undefined ? found : { ...found, parsed: [] });
  const assignment = [
    everyProject.map(({ id, role, options, files }) => [id, role, relocatable(root, options), files]),
    [...owners],
    [...parsed.manifests.values()].map((texts) => [...texts]),
  ];
  for (const path of context.disk.denied) {
    if (!isOutside(relative(root, path)))
      context.problems.add(`${relative(root, path)} may not be read, so it is left out.`);
  }
  return {
    root,
    owners: new Map(sources.map((file) => [file, owners.get(file) as Owner])),
    projects: new Map(everyProject.map((project) => [project.id, project])),
    parsed,
    listedOnly: options.tsconfig !== undefined,
    outputs,
    scripts,
    manifests: new Map(
      manifests
        .filter(({ rewritten }) => rewritten)
        .map(({ member, manifest }) => [join(member.directory, "package.json"), JSON.stringify(manifest)]),
    ),
    virtualLinks,
    links: found.links,
    workspacePackages: new Set(context.workspaceHomes.keys()),
    dependencies,
    entries,
    packageDirectories: packages.map(({ directory }) => directory),
    openPackages: packages.filter(isOpen).map(({ directory }) => directory),
    scriptFiles: packages.flatMap((member) => filesInScripts(member, outputs, scanned)),
    components: found.components,
    documents: found.documents,
    foreign: options.tsconfig === undefined ? found.foreign : [],
    outsideCone: new Set(found.git.outsideCone),
    problems: [...context.problems],
    environment,
    key: hashOf(environment + JSON.stringify(assignment)),
    withUnsaved: (drafts) => readLayout(root, { ...options, drafts }),
    isOutdated: () => context.disk.changed() || found.git.changed(),
    dependsOn: (file) => isSetting(file) || context.disk.hasRead(`${root}/${file}`),
  };
}

/** Tells sources from what builds have made of them, by the configs and by where each package's entries lead. */
function apartFromOutput(
  configured: readonly Output[],
  packages: readonly Package[],
  scanned: ReadonlySet<string>,
): { manifests: (SourceManifest & { member: Package })[]; outputs: Output[]; sources: string[] } {
  const notBuilt = writtenFolders(new Set(packages.map(({ directory }) => directory)), scanned);
  const manifests = packages.map((member) => ({ member, ...sourceManifest(member, configured, scanned, notBuilt) }));
  const outputs = [...configured, ...manifests.flatMap(({ outputs }) => outputs)];
  const written = holdingTypeScript([...scanned]);
  const folders = new Set(outputs.map(({ folder }) => folder).filter((folder) => !written.has(folder)));
  const sources = [...scanned].filter((file) => !isInOutput(file, folders) && !isEmittedBeside(file, scanned));
  return { manifests, outputs, sources };
}

/** These folders are no output, whatever their names. */
function holdingTypeScript(sources: readonly string[]): Set<string> {
  return new Set(sources.filter(isTypeScriptSource).flatMap(ancestorsOf));
}
