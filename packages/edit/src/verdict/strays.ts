import path from "node:path";
import { directoryOf, isDeclarationFile, isInside, toSlashes } from "@rie/model";
import { type FoundError, loadsOf, type Project } from "@rie/typescript";
import { namesPackage } from "../specifiers/packages.ts";
import type { FileChange } from "./file-change.ts";
import type { Linked } from "./globals.ts";

/**
 * The errors for sources that a project newly loads from outside its `rootDir`, or a composite one without listing
 * them. The compiler cannot give these here, since it reads other projects' sources in place of their output.
 */
export function newStrays(before: Linked, after: Linked, changes: readonly FileChange[]): FoundError[] {
  const origins = new Map(changes.map((change) => [change.after?.file, change.before?.file]));
  return [...after.world.layout.projects.values()].flatMap((project) => {
    const now = straysOf(after, project);
    const earlier = now.size > 0 ? before.world.layout.projects.get(project.id) : undefined;
    const old = earlier ? straysOf(before, earlier) : new Map();
    return [...now].flatMap(([file, error]) => (old.has(origins.get(file) ?? file) ? [] : error));
  });
}

export function straysOf(
  { world, importsOf }: Linked,
  { id, options, files, references }: Project,
): Map<string, FoundError> {
  const { rootDir, composite, allowJs } = options;
  if (typeof rootDir !== "string" && !composite) return new Map();
  const home = typeof rootDir === "string" ? toSlashes(path.relative(world.layout.root, rootDir)) : directoryOf(id);
  if (home.startsWith("..")) return new Map();
  const listed = new Set(files);
  const mayBeBuiltApart = (file: string): boolean =>
    references.length > 0 && !listed.has(file) && world.layout.owners.get(file)?.listed === true;
  const isEmitted = (file: string): boolean => !isDeclarationFile(file) && (allowJs === true || /tsx?$/.test(file));
  const { sources } = loadsOf(files, (file) =>
    importsOf(file).filter(
      ({ specifier, target }) =>
        target.kind === "source" &&
        isEmitted(target.types ?? target.file) &&
        !namesPackage(world, specifier) &&
        !mayBeBuiltApart(target.file),
    ),
  );
  const strays = new Map<string, FoundError>();
  for (const file of [...sources].filter((source) => world.files.has(source) && isEmitted(source))) {
    const fault = faultOf(file);
    if (fault) strays.set(file, { ...fault, ...importOf(file), start: -1, end: -1, syntactic: false });
  }
  return strays;

  function faultOf(file: string): { code: number; message: string } | undefined {
    if (!isInside(file, home))
      return { code: 6059, message: `File '${file}' is not under 'rootDir' '${home || "."}' of ${id}.` };
    if (composite && !listed.has(file))
      return { code: 6307, message: `File '${file}' is not listed within the file list of project '${id}'.` };
    return undefined;
  }

  function importOf(stray: string): { file: string; line: number } {
    const fact = [...sources]
      .flatMap(importsOf)
      .find(({ target }) => target.kind === "source" && target.file === stray);
    return fact && !listed.has(stray) ? { file: fact.from, line: fact.line } : { file: id, line: 1 };
  }
}
