import { isAbsolute, parse } from "node:path";
import { absolute, type Json, join } from "@rie/files";
import { groupBy, isDeclarationFile, type Reach, type UnsavedFiles } from "@rie/model";
import type { RequestFileSystem } from "typescript/proto";
import type { ImportsOf } from "../check/loads.ts";
import type { MapperOptions } from "../components/conversion.ts";
import { frameworkTypes } from "../components/framework-types.ts";
import { contentMappers, mapperPackage } from "../components/mapper-package.ts";
import { inLoadOrder } from "../projects/configs/file-order.ts";
import { checkedFiles, type ProgramPlan } from "../projects/configs/programs.ts";
import type { ProjectLayout } from "../projects/layout.ts";

/** The state of the repository that the compiler is to see. */
export interface CompilerState {
  readonly layout: ProjectLayout;
  readonly programs: readonly ProgramPlan[];
  readonly files: ReadonlyMap<
    string,
    {
      readonly hash: string;
      readonly project: string;
      readonly program: string;
      readonly reach: Reach;
      readonly skipped?: string | undefined;
    }
  >;
  /** As the index has them, whatever the unsaved files say. */
  readonly importsOf: ImportsOf;
  /** Changes when something that the compiler reads, other than `files`, does. */
  readonly environment: string;
  /** Where converted components are kept. */
  readonly cacheDirectory?: string | undefined;
  /** The files that are not as on disk. A source among them has its own hash in `files`. */
  readonly unsaved?: UnsavedFiles;
  /** Lets the compiler read the files that are too large to index, where others import them. */
  readonly readsSkipped?: boolean;
  /** Shows some sources to the compiler as their framework's checker does, with other offsets on the same lines. */
  readonly adaptsTexts?: boolean;
  /** Lets the compiler see the values in secret files. Nothing that it words then may be shown. */
  readonly withSecrets?: boolean;
}

/** Where a program's config seems to be. It exists only in the compiler's view of the disk. */
export function configPath({ layout }: CompilerState, { home = "", key }: ProgramPlan): string {
  return absolute(layout.root, home, `tsconfig.rie-${key}.json`);
}

/** What the compiler sees on top of the disk: translated configs, manifests that point at sources, and links. */
export function overlayOf(state: CompilerState): RequestFileSystem {
  const { layout, programs, files, unsaved = new Map(), readsSkipped } = state;
  const { root } = layout;
  const mapper = layout.components.extensions.length > 0 ? mapperPackage(root) : undefined;
  const texts: Record<string, string> = { ...mapper?.files };
  const removedPaths: string[] = [];
  // A source's unsaved text is left to `Snapshots`, which can change it without loading the program anew.
  for (const [file, text] of unsaved) {
    if (text === undefined) removedPaths.push(`${root}/${file}`);
    else if (!files.has(file) && !layout.angular?.templates.has(file)) texts[`${root}/${file}`] = text;
  }
  for (const [file, text] of layout.virtualManifests) texts[`${root}/${file}`] = text;
  for (const [file, { skipped }] of files) if (skipped && !readsSkipped) texts[`${root}/${file}`] = "";
  const resolutions = new Map(programs.map((plan) => [plan, resolutionOf(plan.options)]));
  const referenceTo = (other: ProgramPlan): { path: string } => {
    const path = configPath(state, { ...other, key: `${other.key}-own` });
    texts[path] ??= configText(state, other, other.whole ?? other.files, []);
    return { path };
  };
  for (const program of programs) {
    const { key, files: own, borrowed, unindexed, typeReferences = [], check } = program;
    const shared = new Set(check?.shared);
    // A reference makes the compiler resolve that program's imports by that program's options, and not check them.
    const foreign = programs.filter(
      (other) =>
        resolutions.get(other) !== resolutions.get(program) &&
        !(shared.size > 0 && (other.whole ?? other.files).some((file) => shared.has(file))),
    );
    const typeFiles = [...groupBy(typeReferences, ([folder]) => join(folder, `rie-types-${key}.d.ts`))];
    for (const [file, names] of typeFiles)
      texts[absolute(root, file)] = names
        .map(([, name]) => `/// <reference types=${JSON.stringify(name)} />`)
        .join("\n");
    const listed = [
      ...inLoadOrder([...own, ...shared, ...borrowed, ...unindexed], check?.project),
      ...typeFiles.map(([file]) => file),
    ];
    const added = program.options.noLib
      ? []
      : [...frameworkTypes(layout, program.whole ?? own, convertedIn(layout, program))];
    for (const [path, text] of added) if (text !== undefined) texts[path] = text;
    const all = [...listed, ...added.map(([path]) => path)];
    texts[configPath(state, program)] = configText(state, program, all, foreign.map(referenceTo));
  }
  const symlinks = [...layout.virtualLinks].map(([link, target]) => [
    `${root}/${link}`,
    { target: absolute(root, target) },
  ]);
  return {
    kind: "layer",
    files: texts,
    symlinks: { ...Object.fromEntries(symlinks), ...mapper?.symlinks },
    removedPaths,
  };
}

export function mapperOptions({ layout: { root, components }, cacheDirectory }: CompilerState): MapperOptions {
  const settings = components.packages.map(({ folder, extensions: _, types: __, ...rest }) => ({
    ...rest,
    folder: absolute(root, folder),
  }));
  return { settings, cacheDirectory };
}

/** A framework's checker gives types to the other frameworks' components too. Under plain `tsc`, none has any. */
function convertedIn({ components: { extensions } }: ProjectLayout, { check }: ProgramPlan): readonly string[] {
  if (!check) return extensions;
  return check.project.components.length > 0 ? extensions.filter((one) => one !== ".mdx") : [];
}

/** RIE applies these itself. */
const ownOptions = { importsNotUsedAsValues: undefined, preserveValueImports: undefined, toleratedErrors: undefined };

function configText(state: CompilerState, plan: ProgramPlan, files: readonly string[], references: object[]): string {
  const { root } = state.layout;
  // The compiler acts as if a referenced program were built. In place, `a.js` would then hide a hand-written `a.d.ts`.
  const output = { noEmit: true, outDir: `${root}/.rie-never-written`, rootDir: parse(root).root };
  // To find the errors that lie in no file, the compiler would check every library, and none of those is reported.
  const libraries = plan.check && !checkedFiles(plan).some(isDeclarationFile) && { skipLibCheck: true };
  const compilerOptions = { ...plan.options, ...ownOptions, ...output, ...libraries };
  return JSON.stringify({
    compilerOptions,
    files: files.map((file) => (isAbsolute(file) ? file : `${root}/${file}`)),
    references,
    contentMappers: contentMappers(convertedIn(state.layout, plan), mapperOptions(state)),
  });
}

const resolutionOptions = `module moduleResolution paths rootDirs customConditions moduleSuffixes
  resolvePackageJsonExports`.split(/\s+/);

function resolutionOf(options: Json): string {
  return JSON.stringify(resolutionOptions.map((name) => options[name]));
}
