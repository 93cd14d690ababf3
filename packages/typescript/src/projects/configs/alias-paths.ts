import { absolute, asObject, asStrings, relative } from "@rie/files";
import { withoutExtension } from "@rie/model";
import { type Output, sourceOf } from "../packages/build-output.ts";
import type { Project } from "./projects.ts";

/** An alias that points at another project's output finds that project's source first. */
export function withSourcePaths(
  root: string,
  project: Project,
  outputs: readonly Output[],
  sources: ReadonlySet<string>,
): Project {
  if (!project.options.paths) return project;
  const withSource = (target: string): string[] => {
    const found = sourceOf(relative(root, target), outputs, sources);
    return found ? [absolute(root, found.source), target] : [target];
  };
  const paths = Object.entries(asObject(project.options.paths)).map(([alias, targets]) => [
    alias,
    asStrings(targets)?.flatMap(withSource),
  ]);
  const options = { ...project.options, paths: Object.fromEntries(paths) };
  return {
    ...project,
    options,
    aliasesOutput: JSON.stringify(options.paths) !== JSON.stringify(project.options.paths),
  };
}

/** The sources that a manifest or an alias names outright. When one comes or goes, any specifier may resolve anew. */
export function pinnedFiles(
  root: string,
  projects: readonly Project[],
  entries: readonly string[],
  sources: readonly string[],
): string[] {
  const stem = (file: string): string => withoutExtension(file).replace(/\/index$/, "");
  const targets = projects.flatMap(({ options }) =>
    Object.values(asObject(options.paths)).flatMap((list) => asStrings(list) ?? []),
  );
  const pinned = new Set(
    [...entries, ...targets.map((target) => relative(root, target))].filter((name) => !name.includes("*")).map(stem),
  );
  return pinned.size === 0 ? [] : sources.filter((file) => pinned.has(stem(file)));
}
