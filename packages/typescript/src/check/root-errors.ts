import path from "node:path";
import {
  type Diagnostic,
  directoryOf,
  type FileChange,
  isComponentFile,
  isDeclarationFile,
  isInside,
  isTsFile,
  originsIn,
  toSlashes,
} from "@rie/model";
import type { Project } from "../projects/configs/projects.ts";
import { namesPackage } from "../refactor/specifiers/packages.ts";
import type { StateWithImports } from "./globals.ts";
import { loadsOf } from "./loads.ts";
import { takesFile } from "./project-files.ts";

/**
 * The errors for sources that a project newly loads from outside its `rootDir`, or a composite one without listing
 * them. The compiler cannot give these here, since it reads other projects' sources in place of their output.
 */
export function newRootErrors(
  before: StateWithImports,
  after: StateWithImports,
  changes: readonly FileChange[],
): Diagnostic[] {
  const originOf = originsIn(changes);
  return [...after.state.layout.projects.values()].flatMap((project) => {
    const now = rootErrorsOf(after, project);
    const earlier = now.size > 0 ? before.state.layout.projects.get(originOf(project.id) ?? project.id) : undefined;
    const old = earlier ? rootErrorsOf(before, earlier) : new Map();
    return [...now].flatMap(([file, error]) => (old.has(originOf(file) ?? file) ? [] : error));
  });
}

export function rootErrorsOf({ state, importsOf }: StateWithImports, project: Project): Map<string, Diagnostic> {
  const { id, options, files, references } = project;
  const { rootDir, composite, allowJs } = options;
  if (typeof rootDir !== "string" && !composite) return new Map();
  const home = typeof rootDir === "string" ? toSlashes(path.relative(state.layout.root, rootDir)) : directoryOf(id);
  if (home.startsWith("..")) return new Map();
  const listed = new Set(files);
  const mayBeBuiltApart = (file: string): boolean =>
    references.length > 0 && !listed.has(file) && state.layout.owners.get(file)?.listed === true;
  const isEmitted = (file: string): boolean =>
    !isDeclarationFile(file) && (isComponentFile(file) ? takesFile(project, file) : allowJs === true || isTsFile(file));
  const { sources } = loadsOf(files, (file) =>
    importsOf(file).filter(
      ({ specifier, target }) =>
        target.kind === "source" &&
        isEmitted(target.types ?? target.file) &&
        !namesPackage(state, specifier) &&
        !mayBeBuiltApart(target.file),
    ),
  );
  const errors = new Map<string, Diagnostic>();
  for (const file of [...sources].filter((source) => state.files.has(source) && isEmitted(source))) {
    const fault = faultOf(file);
    if (fault)
      errors.set(file, { ...fault, ...importOf(file), source: "typescript", start: -1, end: -1, syntactic: false });
  }
  return errors;

  function faultOf(file: string): { code: number; message: string } | undefined {
    if (!isInside(file, home))
      return { code: 6059, message: `File '${file}' is not under 'rootDir' '${home || "."}' of ${id}.` };
    if (composite && !listed.has(file))
      return { code: 6307, message: `File '${file}' is not listed within the file list of project '${id}'.` };
    return undefined;
  }

  function importOf(loaded: string): { file: string; line: number } {
    const fact = [...sources]
      .flatMap(importsOf)
      .find(({ target }) => target.kind === "source" && target.file === loaded);
    return fact && !listed.has(loaded) ? { file: fact.from, line: fact.line } : { file: id, line: 1 };
  }
}
