import { fileLayout, hashOf, Observations, type ScanContext, type ScanOptions, scan } from "@rie/files";
import { conventions, placeFinder } from "@rie/frameworks";
import { type FamilyLayout, readFamilies } from "@rie/languages";
import { isCompilerSource, RieError, series } from "@rie/model";
import { compilerLanguages, type ProjectLayout, readProjects } from "@rie/typescript";
import { type AliasLayout, aliasesIn } from "./aliases.ts";
import { languages } from "./language-of.ts";

/** All that is known of a repository before any source is read. Each backend sees only its own share. */
export interface Layout extends ProjectLayout, FamilyLayout, AliasLayout {
  /** Those of all backends. */
  readonly sources: readonly string[];
}

interface LayoutOptions extends ScanOptions {
  /** An absolute path. With it, only that project and those it references are read, and no other language. */
  readonly tsconfig: string | undefined;
  /** Paths from the root, by the prefix of a specifier. */
  readonly aliases?: Readonly<Record<string, string>>;
}

/** `root` is absolute and real, with `/`. */
export async function layoutOf(root: string, options: LayoutOptions): Promise<Layout> {
  const { tsconfig, unsaved = [] } = options;
  const disk = new Observations(new Map([...unsaved].map(([file, text]) => [`${root}/${file}`, text])));
  const context: ScanContext = { root, disk, languages, problems: new Set() };
  const all = scan(context, options);
  const found = tsconfig === undefined ? all : { ...all, sources: all.sources.filter(isCompilerSource), foreign: [] };
  const aliases = await aliasesIn(context, found, options.aliases ?? {});
  const projects = await readProjects(context, found, tsconfig, aliases.aliases);
  const placeOf = placeFinder(conventions, projects);
  const families = readFamilies(context, found);
  return {
    ...fileLayout(context, found),
    ...aliases,
    ...projects,
    ...families,
    placeOf: (file) => (isCompilerSource(file) ? placeOf(file) : undefined),
    sources: [...projects.sources, ...families.sources],
    key: hashOf(projects.key + families.key),
    withUnsaved: (texts) => layoutOf(root, { ...options, unsaved: texts }),
  };
}

/** Refuses a layout with nothing to index or to search. */
export function checkHasSources(layout: Layout, tsconfig: string | undefined): void {
  const { root, sources, foreign, owners, problems } = layout;
  if (foreign.length > 0 || sources.some((file) => tsconfig === undefined || owners.get(file)?.listed)) return;
  const titles = compilerLanguages.map(({ title }) => title);
  const cause =
    tsconfig === undefined
      ? `${root} holds no source file.`
      : `${tsconfig} includes no source file in ${series(titles, "or")}.`;
  const hint = problems[0] ?? "Check the path. Ignored files, node_modules and build output do not count.";
  throw new RieError("no_sources", cause, hint);
}
