import { absolute, asString, readJson, relative, type Scan, type ScanContext, upwards } from "@rie/files";
import { isInside } from "@rie/model";
import type { Tsconfig } from "../projects/configs/tsconfig.ts";
import { dependenciesOf, type Package } from "../projects/packages/packages.ts";

/** What is known of a repository's Angular code before any source is read. */
export interface AngularSetup {
  /** The files that can be templates. The index holds the text of each, and facts of those that a component names. */
  readonly templates: ReadonlySet<string>;
  /** The major version of each package that depends on Angular, deepest folder first. */
  readonly versions: readonly (readonly [folder: string, major: number])[];
  /** The configs that Angular compiles by: those that an angular.json names, or without one, all. */
  readonly built: readonly string[];
  /** The projects whose own build knows the type of every value in a template. */
  readonly strict: ReadonlySet<string>;
}

export const angularCore = "@angular/core";

/** From this version on, `strictTemplates` need not be written. */
const strictByDefault = 22;

/** Nothing for a repository without Angular. */
export function angularSetup(
  context: ScanContext,
  packages: readonly Package[],
  configs: readonly Tsconfig[],
  { markup, pages }: Scan,
): AngularSetup | undefined {
  const versions = packages
    .filter(({ manifest }) => angularCore in dependenciesOf(manifest))
    .map((one) => [one.directory, majorOf(context, one)] as const)
    .sort(([a], [b]) => b.length - a.length);
  if (versions.length === 0) return undefined;
  const strict = configs.flatMap(({ file, angularCompilerOptions: options }) => {
    const id = relative(context.root, file);
    const isRelaxed = Object.entries(options).some(([name, value]) => name.startsWith("strict") && value === false);
    return !isRelaxed && (options.strictTemplates || versionAt({ versions }, id) >= strictByDefault) ? id : [];
  });
  const ids = configs.map(({ file }) => relative(context.root, file));
  const named = versions.flatMap(([folder]) => configsInWorkspace(context, folder));
  const templates = new Set([...markup, ...pages].sort());
  return { templates, versions, built: named.length > 0 ? named : ids, strict: new Set(strict) };
}

export function versionAt({ versions }: Pick<AngularSetup, "versions">, file: string): number {
  return (versions.find(([folder]) => isInside(file, folder)) ?? versions[0])?.[1] ?? Infinity;
}

function configsInWorkspace({ root, disk }: ScanContext, folder: string): string[] {
  const text = disk.text(absolute(root, folder, "angular.json")) ?? "";
  return [...text.matchAll(/"tsConfig"\s*:\s*"([^"]+)"/g)].map(([, path = ""]) =>
    relative(root, absolute(root, folder, path)),
  );
}

/** The installed version, or else the wanted one. A range without a number, such as `latest`, means the newest. */
function majorOf(context: ScanContext, { directory, manifest }: Package): number {
  const installed = upwards(absolute(context.root, directory))
    .map((above) => absolute(above, "node_modules", angularCore, "package.json"))
    .find((file) => context.disk.text(file) !== undefined);
  const version = asString(installed ? readJson(context, installed)?.version : dependenciesOf(manifest)[angularCore]);
  return Number(/\d+/.exec(version ?? "")?.[0]) || Infinity;
}
