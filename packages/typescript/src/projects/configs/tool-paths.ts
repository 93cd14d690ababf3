// The aliases of bundlers, test runners and runtimes, as entries of `paths`.
import { isBuiltin } from "node:module";
import { absolute, asObject, type Json } from "@rie/files";
import { type Alias, type ImportFact, isInside, mapPath, memoizeWeak, moduleStemOf } from "@rie/model";
import { packageName } from "../../refactor/specifiers/forms.ts";
import { memo } from "../../resolve/memo.ts";
import type { ProjectLayout } from "../layout.ts";
import { sourceOf } from "../packages/build-output.ts";

/** What tools add to one project's `paths` in one folder. */
export interface ToolPaths {
  /** Only those that the project's config does not have. */
  readonly aliases: readonly Alias[];
  /** With the project's own, and with absolute targets. */
  readonly paths: Json;
  /** Equal for equal aliases. It holds no absolute path. */
  readonly key: string;
}

/** Nothing, where the project's own config says it all. */
export function toolPathsOf(layout: ProjectLayout, project: string, file: string): ToolPaths | undefined {
  if (layout.aliases.length === 0) return undefined;
  const { scopes, known } = tablesOf(layout);
  const scope = scopes.find((folder) => isInside(file, folder));
  return scope === undefined
    ? undefined
    : memo(known, `${project}\0${scope}`, () => [merge(layout, project, scope)])[0];
}

/** Whether an import may find its file only by way of a tool, so that the project's own compiler does not. */
export function needsTool(
  layout: ProjectLayout,
  project: string,
  { from, specifier, target }: Pick<ImportFact, "from" | "specifier" | "target">,
): boolean {
  if (specifier.startsWith(".") || target.kind === "package") return false;
  const meant = "file" in target ? moduleStemOf(target.file) : undefined;
  const leadsThere = (place: string): boolean => meant === undefined || moduleStemOf(place) === meant;
  return (toolPathsOf(layout, project, from)?.aliases ?? []).some((alias) =>
    mapPath(specifier, alias.pattern, alias.target).some((place) => alias.pattern !== "*" || leadsThere(place)),
  );
}

const tablesOf = memoizeWeak(({ aliases }: ProjectLayout) => ({
  scopes: [...new Set(aliases.map(({ scope }) => scope))].sort((a, b) => b.length - a.length),
  known: new Map<string, [ToolPaths | undefined]>(),
}));

/**
 * The compiler takes the longest pattern that fits, and tools take the first. So each new pattern first gets the
 * targets of the earlier ones that cover it. The project's own come first of all.
 */
function merge(layout: ProjectLayout, project: string, folder: string): ToolPaths | undefined {
  const { options = {} } = layout.projects.get(project) ?? {};
  const paths = new Map(Object.entries(asObject(options.paths) as Record<string, string[]>));
  const own = new Map(paths);
  const added: Alias[] = [];
  const usable = inOrder(layout.aliases, folder).filter((alias) => decidesResolution(layout, options, alias));
  for (const alias of usable.flatMap((one) => withSources(layout, one))) {
    const { pattern } = alias;
    const target = absolute(layout.root, alias.target);
    const earlier = targetsFor(pattern, paths);
    // A config that has `@/*` has no use for a bare `@`.
    const isCovered = earlier.includes(target) || targetsFor(`${pattern}/*`, own).includes(`${target}/*`);
    if (isCovered) continue;
    paths.set(pattern, [...earlier, target]);
    added.push(alias);
  }
  if (added.length === 0) return undefined;
  // Of two patterns with equal prefixes, the first wins.
  const catchAll = paths.get("*");
  if (catchAll && paths.delete("*")) paths.set("*", catchAll);
  const key = JSON.stringify(added.map(({ pattern, target }) => [pattern, target]));
  return { aliases: added, paths: Object.fromEntries(paths), key };
}

/** A nearer config hides a pattern from those further out, and a build's aliases go before the tests'. */
function inOrder(all: readonly Alias[], folder: string): Alias[] {
  const around = all.filter(({ scope }) => isInside(folder, scope));
  return around
    .filter((one) => !around.some(({ pattern, scope }) => pattern === one.pattern && scope.length > one.scope.length))
    .sort((a, b) => Number(a.use === "tests") - Number(b.use === "tests") || b.scope.length - a.scope.length);
}

/** Where a name means something without the alias, it goes on meaning that, and the alias gives a link. */
function decidesResolution(layout: ProjectLayout, options: Json, { pattern, target, use }: Alias): boolean {
  // The compiler follows `imports` itself, unless its resolution is too old or the target lacks an ending.
  if (use === "imports") return options.resolvePackageJsonImports === false || !/\.\w+$/.test(target);
  const name = packageName(pattern);
  const isPackage = layout.dependencies.has(name) || layout.workspacePackages.has(name);
  return use === "tests" ? !isPackage && !isBuiltin(name) : !isPackage || pattern !== name;
}

/** One that points at build output finds the source first. */
function withSources({ outputs, owners }: ProjectLayout, alias: Alias): Alias[] {
  if (!outputs.some(({ folder }) => folder !== "" && isInside(alias.target, folder))) return [alias];
  const found = sourceOf(alias.target, outputs, new Set(owners.keys()));
  return found ? [{ ...alias, target: found.source }] : [alias];
}

/** Where the longest entry that covers a pattern sends it. */
function targetsFor(pattern: string, paths: ReadonlyMap<string, readonly string[]>): string[] {
  const rank = (other: string): number => (other.includes("*") ? other.indexOf("*") : Number.POSITIVE_INFINITY);
  const [best] = [...paths.keys()]
    .filter((other) => mapPath(pattern, other, "").length > 0)
    .sort((a, b) => rank(b) - rank(a));
  return best === undefined ? [] : (paths.get(best) ?? []).flatMap((target) => mapPath(pattern, best, target));
}
