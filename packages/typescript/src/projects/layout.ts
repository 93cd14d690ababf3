import { absolute, type FileLayout, hashOf, join, type Scan, type ScanContext } from "@rie/files";
import { type Alias, ancestorsOf, isCompilerSource, isTypeScriptSource, type Placed } from "@rie/model";
import { type AngularSetup, angularSetup } from "../angular/setup.ts";
import { type ComponentSetup, checkedComponents, componentSetup } from "../components/setup.ts";
import { pinnedFiles, withSourcePaths } from "./configs/alias-paths.ts";
import { buildRoles, configsInScripts } from "./configs/built-configs.ts";
import type { ConfigContext } from "./configs/find-base.ts";
import { loadConfigs } from "./configs/load-configs.ts";
import { assignOwners, type Owner } from "./configs/owners.ts";
import { relocatable, unindexedGlobals } from "./configs/programs.ts";
import { type Project, projectForTheRest, projectOf } from "./configs/projects.ts";
import { knownFiles } from "./configs/unindexed-files.ts";
import { configuredOutputs, isEmittedBeside, type Output, writtenFolders } from "./packages/build-output.ts";
import { type DeclaredScript, declaredScripts } from "./packages/declared-scripts.ts";
import { installFingerprint } from "./packages/installs.ts";
import { packageLinks } from "./packages/links.ts";
import { dependenciesOf, isOpen, type Package, readPackages } from "./packages/packages.ts";
import { filesInScripts } from "./packages/script-files.ts";
import { type SourceManifest, sourceManifest } from "./packages/source-manifest.ts";

/** What the compiler's backend knows of a repository before any source is read. */
export interface ProjectLayout extends FileLayout, Projects, Packages {
  /** Tells which framework finds a source by its path. */
  placeOf(file: string): Placed | undefined;
}

interface Projects {
  /** Every source and component, sorted, with its project. */
  readonly owners: ReadonlyMap<string, Owner>;
  readonly projects: ReadonlyMap<string, Project>;
  /** Whether files that no project lists or imports are left out. */
  readonly listedOnly: boolean;
  readonly outputs: readonly Output[];
  /** Those that no tsconfig need have. */
  readonly aliases: readonly Alias[];
  readonly components: ComponentSetup;
  readonly angular: AngularSetup | undefined;
  /** By the declaration file that stands for each. */
  readonly scripts: ReadonlyMap<string, DeclaredScript>;
  /** The package.json files that the compiler reads in place of the real ones. */
  readonly virtualManifests: ReadonlyMap<string, string>;
  /** The links that the compiler sees in addition to the real ones. */
  readonly virtualLinks: ReadonlyMap<string, string>;
  /** Covers all that bears on every file at once: installs, links and manifests. It holds no absolute path. */
  readonly environment: string;
}

/** What the package.json files say. */
export interface Packages {
  readonly workspacePackages: ReadonlySet<string>;
  readonly dependencies: ReadonlySet<string>;
  /** What packages offer to the outside. An entry can hold a `*`. */
  readonly entries: readonly string[];
  readonly packageDirectories: readonly string[];
  /** The directories of the published packages without an `exports` map, whose users may import any file. */
  readonly openPackages: readonly string[];
  /** The sources that the scripts of a package.json name. */
  readonly scriptFiles: readonly string[];
}

/** `tsconfig` is the chosen one. `key` covers the environment, and every file with its project and options. */
export async function readProjects(
  scanContext: ScanContext,
  found: Scan,
  tsconfig: string | undefined,
  aliases: readonly Alias[],
): Promise<Projects & Packages & { sources: string[]; key: string }> {
  const context: ConfigContext = { ...scanContext, workspaceHomes: new Map() };
  const { root } = context;
  const packages = await readPackages(context, found.configs);
  for (const { name, directory, workspace } of packages) {
    if (name !== undefined && workspace !== undefined) context.workspaceHomes.set(name, absolute(root, directory));
  }
  const named = tsconfig === undefined ? configsInScripts(context, packages) : [tsconfig];
  const configs = loadConfigs(context, found.configs, tsconfig, named);
  const roleOf = buildRoles(context, packages, configs, named);

  const scanned = new Set(found.sources.filter(isCompilerSource));
  const { manifests, outputs, sources } = apartFromOutput(configuredOutputs(context, configs), packages, scanned);
  const indexed = new Set(sources);
  const known = knownFiles(indexed, scanned, outputs);
  const componentsOf = checkedComponents(context, packages, sources);
  const projects = configs.map((config) => {
    const role = roleOf(config);
    return withSourcePaths(root, projectOf(context, config, role, known, componentsOf(config, role)), outputs, scanned);
  });
  const owners = assignOwners(projects, sources);
  const components = componentSetup(context, packages, configs, owners);
  const angular = angularSetup(context, packages, configs, found);
  const virtualLinks = packageLinks(context, packages);
  const dependencies = new Set(packages.flatMap(({ manifest }) => Object.keys(dependenciesOf(manifest))));
  const entries = manifests.flatMap(({ entries }) => entries);
  const scripts = new Map(
    manifests.flatMap(({ member, manifest }) => declaredScripts(member.directory, manifest, indexed)),
  );
  const shared = [
    pinnedFiles(root, projects, [...entries, ...aliases.map(({ target }) => target)], sources),
    aliases,
    installFingerprint(context, packages),
    angular?.versions,
    projects.flatMap(unindexedGlobals),
    manifests.map(({ member, manifest }) => [member.directory, manifest]),
    [[...virtualLinks], [...found.links], [...dependencies].sort(), outputs, [...scripts], components],
  ];
  const everyProject = [...projects, projectForTheRest(context, projects)];
  const environment = hashOf(JSON.stringify(shared));
  const assignment = [
    everyProject.map(({ id, role, options, files, components }) => [
      id,
      role,
      relocatable(root, options),
      files,
      components,
    ]),
    [...owners],
  ];
  return {
    sources: angular ? [...sources, ...angular.templates] : sources,
    owners: new Map(sources.map((file) => [file, owners.get(file) as Owner])),
    projects: new Map(everyProject.map((project) => [project.id, project])),
    listedOnly: tsconfig !== undefined,
    outputs,
    aliases,
    components,
    angular,
    scripts,
    virtualManifests: new Map(
      manifests
        .filter(({ rewritten }) => rewritten)
        // Code may import a manifest, and read any of its fields.
        .map(({ member, manifest }) => [
          join(member.directory, "package.json"),
          JSON.stringify({ ...member.manifest, ...manifest }),
        ]),
    ),
    virtualLinks,
    workspacePackages: new Set(context.workspaceHomes.keys()),
    dependencies,
    entries,
    packageDirectories: packages.map(({ directory }) => directory),
    openPackages: packages.filter(isOpen).map(({ directory }) => directory),
    scriptFiles: packages.flatMap((member) => filesInScripts(member, outputs, scanned)),
    environment,
    key: hashOf(environment + JSON.stringify(assignment)),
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
  // A folder that holds TypeScript is no output, whatever its name.
  const written = new Set([...scanned].filter(isTypeScriptSource).flatMap(ancestorsOf));
  const folders = new Set(
    outputs.map(({ folder }) => folder).filter((folder) => folder !== "" && !written.has(folder)),
  );
  const sources = [...scanned].filter(
    (file) => !ancestorsOf(file).some((folder) => folders.has(folder)) && !isEmittedBeside(file, scanned),
  );
  return { manifests, outputs, sources };
}
