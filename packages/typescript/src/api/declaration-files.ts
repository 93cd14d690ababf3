import { posix } from "node:path";
import { formatLetterOf, isComponentFile, isDeclarationFile, isJsFile, withoutExtension } from "@rie/model";
import type { Checker } from "../check/checker.ts";
import { stateForCheck } from "../check/state-for-check.ts";
import type { CompilerState } from "../compiler/state.ts";
import { componentDeclaration } from "./component-declaration.ts";

/** The repository as its users' compilers see it: with declarations in place of some sources. */
export interface DeclarationFiles {
  readonly state: CompilerState;
  /** The source that each file of declarations stands for. */
  readonly sources: ReadonlyMap<string, string>;
  /** The sources for which the compiler gave none. */
  readonly failed: readonly string[];
}

/** Declarations spell out inferred types, and leave out bodies and what `stripInternal` hides. */
export async function declarationFiles(
  checker: Checker,
  disk: CompilerState,
  files: ReadonlySet<string>,
  textOf: (file: string) => string | undefined,
): Promise<DeclarationFiles> {
  const { root } = disk.layout;
  const isGlobal = (file: string): boolean => disk.files.get(file)?.reach !== "module" && !isJsFile(file);
  const checked = stateForCheck(disk);
  const programs = checked.programs.map((plan) => ({
    ...plan,
    files: plan.files.filter((file) => files.has(file) || isGlobal(file)),
    options: { ...plan.options, allowJs: true, isolatedDeclarations: false },
    ...(plan.check && { check: { ...plan.check, shared: plan.check.shared.filter(isGlobal) } }),
  }));
  const code = [...files].filter((file) => !isDeclarationFile(file) && !isComponentFile(file));
  const texts = new Map(
    await checker.inPrograms({ ...checked, programs, adaptsTexts: false }, code, async (view, own) => {
      const { outputFiles } = await view.project.program.getDeclarationEmit(own.map((file) => `${root}/${file}`));
      return [...outputFiles].flatMap(([path, { sourceFileName = "", text }]) =>
        isDeclarationFile(path) ? [[view.sourceAt(sourceFileName) ?? "", text] as const] : [],
      );
    }),
  );
  for (const file of [...files].filter(isComponentFile))
    texts.set(file, componentDeclaration(await checker.parse(`${root}/${file}`, textOf(file) ?? "", disk), file));

  const unsaved = new Map(disk.unsaved);
  for (const [file, text] of texts) unsaved.set(standInFor(file), text);
  const placeOf = (file: string): string[] => {
    if (texts.has(file)) return [standInFor(file)];
    return isComponentFile(file) ? [] : [file];
  };
  const state: CompilerState = {
    ...disk,
    layout: { ...disk.layout, components: { extensions: [], packages: [] } },
    files: new Map(),
    unsaved,
    programs: programs.map((plan) => ({
      ...plan,
      files: plan.files.flatMap(placeOf),
      // Users may be stricter than the library.
      options: { ...plan.options, ...strictOptions, allowArbitraryExtensions: true },
    })),
  };
  return {
    state,
    sources: new Map([...files].map((file) => [standInFor(file), file])),
    failed: code.filter((file) => !texts.has(file)),
  };
}

const strictOptions = { strict: true, strictNullChecks: true, strictFunctionTypes: true };

/** Where the compiler finds a file's declarations by every specifier that led to the file. */
export function standInFor(file: string): string {
  if (isComponentFile(file)) return `${file.slice(0, -posix.extname(file).length)}.d${posix.extname(file)}.ts`;
  return isJsFile(file) ? `${withoutExtension(file)}.${formatLetterOf(file)}ts` : file;
}
