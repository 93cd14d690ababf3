import { asObject, asStrings, hashOf, type Json, relative } from "@rie/files";
import { directoryOf, groupBy, isDeclarationFile, type Reach } from "@rie/model";
import type { ProjectLayout } from "../layout.ts";
import { indexingOptions } from "./option-names.ts";
import type { Project } from "./projects.ts";
import { type ToolPaths, toolPathsOf } from "./tool-paths.ts";

/** Files that the compiler reads together. */
export interface ProgramPlan {
  /** Changes when the options do. It holds no absolute path. */
  readonly key: string;
  /** The folder of its config, from which the compiler looks for the `types` of the options. By default the root. */
  readonly home?: string;
  readonly options: Json;
  readonly files: readonly string[];
  /** Other programs' files that it loads for what they declare. */
  readonly borrowed: readonly string[];
  /** Files with global declarations that its projects list and the index leaves out. */
  readonly unindexed: readonly string[];
  /** The `types` of projects in several folders, as pairs of a folder and a name. */
  readonly typeReferences?: readonly (readonly [string, string])[];
  /** All of its `files`, where only some are loaded. */
  readonly whole?: readonly string[];
  /** Present when its type errors count. */
  readonly check?: TypeCheck;
}

export interface TypeCheck {
  readonly project: Project;
  /** Whether its files only borrow the project's options: the project neither lists nor imports them. */
  readonly isLoose: boolean;
  /** Other programs' files that the project's compiler checks too. */
  readonly shared: readonly string[];
}

interface Member {
  readonly path: string;
  readonly project: string;
  readonly reach: Reach;
}

/**
 * A program per project would read shared sources again and again, so projects whose options agree share one.
 * Scripts stay apart: their top-level names are global, and would collide with another project's.
 */
export function planPrograms(layout: ProjectLayout, members: readonly Member[]): ProgramPlan[] {
  const isListed = ({ path }: Member): boolean => layout.owners.get(path)?.listed === true;
  const withScripts = projectsWithOwnGlobals(layout, members.filter(isListed));
  const shared = new Map(
    [...layout.projects].map(([id, project]) => [id, JSON.stringify(relocatable(layout.root, pick(project)))]),
  );
  const apartAs = (member: Member): string => {
    const isStrayScript = member.reach !== "module" && !isListed(member) && member.project !== "";
    if (isStrayScript) return `beside ${member.project}`;
    return withScripts.has(member.project) ? member.project : "";
  };
  const toolsOf = ({ project, path }: Member): ToolPaths | undefined => toolPathsOf(layout, project, path);
  const groups = groupBy(members, (one) => `${apartAs(one)}\n${shared.get(one.project)}${toolsOf(one)?.key ?? ""}`);
  const global = new Set(members.filter(({ reach }) => reach !== "module").map(({ path }) => path));
  return [...groups].map(([name, group]) => {
    const files = group.map(({ path }) => path);
    const ids = [...new Set(group.map(({ project }) => project))].sort();
    const all = ids.map((id) => layout.projects.get(id) as Project);
    const named = all.flatMap(({ id, options }) =>
      (asStrings(options.types) ?? []).map((name) => [directoryOf(id), name] as const),
    );
    // With `typeRoots`, the compiler looks for `types` nowhere else, while a reference also finds ordinary packages.
    const typeReferences = named.filter(([, name]) => name !== "*");
    const ambient = {
      types: typeReferences.length < named.length ? ["*"] : [],
      typeRoots: [...new Set(all.flatMap(({ typeRoots }) => typeRoots))],
    };
    const unindexed = [...new Set(all.flatMap(unindexedGlobals))];
    const own = new Set(files);
    const borrowed = [...new Set(all.flatMap((project) => project.files))].filter(
      (file) => global.has(file) && !own.has(file),
    );
    const key = hashOf(name + JSON.stringify([relocatable(layout.root, ambient), typeReferences, borrowed, unindexed]));
    const tools = toolsOf(group[0]);
    return {
      key,
      options: {
        ...pick(all[0] as Project),
        ...(tools && { paths: tools.paths }),
        ...ambient,
        allowJs: true,
        resolveJsonModule: true,
      },
      files,
      borrowed,
      unindexed,
      typeReferences,
    };
  });
}

/** The files in which a program looks for errors. */
export function checkedFiles({ files, check }: ProgramPlan): readonly string[] {
  return check?.shared.length ? [...files, ...check.shared] : files;
}

export function unindexedGlobals({ unindexed }: Project): string[] {
  return unindexed.flatMap(({ file, isGlobal }) => (isGlobal ? file : []));
}

/**
 * The globals of a declaration file may be seen widely while no other project has any to clash with, and have to be
 * when another project lists the file too.
 */
function projectsWithOwnGlobals(layout: ProjectLayout, listed: readonly Member[]): Set<string> {
  const scripts = listed.filter(({ reach }) => reach === "script");
  const declarers = new Map(
    scripts.filter(({ path }) => isDeclarationFile(path)).map(({ path, project }) => [path, project]),
  );
  const declaring = new Set(declarers.values());
  if (declaring.size === 1) declaring.clear();
  for (const { id, files } of declaring.size > 0 ? layout.projects.values() : []) {
    for (const file of files) {
      const owner = declarers.get(file);
      if (owner !== undefined && owner !== id) declaring.delete(owner);
    }
  }
  return new Set([
    ...declaring,
    ...scripts.filter(({ path }) => !isDeclarationFile(path)).map(({ project }) => project),
  ]);
}

function pick({ options }: Project): Json {
  return Object.fromEntries(
    indexingOptions.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
  );
}

/** Options with their paths relative to the root, so that they compare equal in another checkout. */
export function relocatable(root: string, options: Json): Json {
  const move = (value: unknown): unknown =>
    typeof value === "string" ? relative(root, value) : asStrings(value)?.map(move);
  const paths =
    options.paths && Object.entries(asObject(options.paths)).map(([alias, targets]) => [alias, move(targets)]);
  const moved = ["rootDirs", "typeRoots", "rootDir", "outDir", "declarationDir"].map((key) => [
    key,
    move(options[key]),
  ]);
  return { ...options, paths, ...Object.fromEntries(moved) };
}
