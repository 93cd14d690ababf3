import type ts from "@typescript/typescript6";
import { contains } from "../repository/paths.ts";
import { type CreateProgram, programFactory } from "./program-factory.ts";
import { inferredProject, type Project } from "./project.ts";
import type { Resolve } from "./resolver.ts";
import type { OracleOptions, Survey } from "./survey.ts";

export interface OwnedFile {
  readonly file: ts.SourceFile;
  readonly project: Project;
  readonly program: ts.Program;
}

/**
 * Each source once, in the program of its owner: the deepest config that includes it, else one that reaches it by
 * imports, else the inferred project. Programs are made one after another, so that one checker lives at a time.
 */
export function* ownedFiles(
  survey: Survey,
  resolve: Resolve,
  { onProgress }: OracleOptions,
  createProgram: CreateProgram = programFactory(survey, resolve),
): Generator<OwnedFile> {
  const { root, sources, wanted, projects, owners } = survey;
  const known = new Set(wanted);
  const done = new Set<string>();
  const reachedFromOutside = new Map<string, Project>();

  function* visit(project: Project, claims: (file: string) => boolean): Generator<OwnedFile> {
    const program = createProgram(project);
    const claimed: ts.SourceFile[] = [];
    for (const file of program.getSourceFiles()) {
      const name = file.fileName;
      if (!sources.has(name) || done.has(name)) continue;
      if (claims(name)) {
        claimed.push(file);
        known.add(name);
      } else if (!owners.has(name) && !reachedFromOutside.has(name)) reachedFromOutside.set(name, project);
    }
    for (const file of claimed) {
      yield { file, project, program };
      done.add(file.fileName);
      onProgress?.(done.size, known.size);
    }
  }

  for (const project of projects) {
    if (!project.included.some((file) => wanted.has(file) && owners.get(file) === project)) continue;
    yield* visit(project, (file) =>
      owners.has(file) ? owners.get(file) === project : contains(project.directory, file),
    );
  }
  // These waited, because a config above a file has the better claim to it.
  const waiting = [...reachedFromOutside].filter(([file]) => !done.has(file));
  for (const project of new Set(waiting.map(([, reacher]) => reacher)))
    yield* visit(project, (file) => !owners.has(file));

  const loose = [...wanted].filter((file) => !done.has(file) && !owners.has(file));
  if (loose.length > 0) yield* visit(inferredProject(root, loose), (file) => !owners.has(file));
}
