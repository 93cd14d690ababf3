import ts from "@typescript/typescript6";
import { OracleError } from "../oracle-error.ts";
import { type OwnedFile, ownedFiles } from "../projects/owned-files.ts";
import type { Project } from "../projects/project.ts";
import { createResolver, type Resolve } from "../projects/resolver.ts";
import { type OracleOptions, type Survey, survey } from "../projects/survey.ts";
import { compareText, isDeclarationFile, relativeTo } from "../repository/paths.ts";
import { survivingImports } from "./surviving-imports.ts";

/** Paths are relative to the root, with `/`, and sorted. */
export interface EmittedGraph {
  /** The version of TypeScript that emitted. */
  compiler: string;
  files: string[];
  /** `from` loads `to` when it is itself loaded. */
  pairs: [from: string, to: string][];
  /** Faults in configs, and files that were left out or had no config. */
  notes: string[];
}

/** The runtime import graph of a directory or a tsconfig, read from what TypeScript 6 emits. Writes nothing. */
export function emittedGraph(target: string, options: OracleOptions = {}): EmittedGraph {
  const repository = survey(target, options);
  const resolve = createResolver(repository);
  return emitFiles(target, repository, resolve, ownedFiles(repository, resolve, options));
}

/** The same, for a caller that looks at each file too while its program lives. */
export function emitFiles(
  target: string,
  repository: Survey,
  resolve: Resolve,
  owned: Iterable<OwnedFile>,
): EmittedGraph {
  const resolveScript = createResolver(repository, { scriptsOnly: true });
  const relative = (file: string) => relativeTo(repository.root, file);
  const notes = new Set(repository.notes);
  const loads = new Map<string, Set<string>>();
  let unconfigured = 0;

  for (const { file, project, program } of owned) {
    if (file.isDeclarationFile) continue;
    const removed = removedOption(project);
    if (removed !== undefined && project.config !== undefined) {
      notes.add(`${relative(project.config)}: TypeScript 6 cannot emit with ${removed}, so its files are left out.`);
      continue;
    }
    const imports = survivingImports(program, file);
    if (imports === undefined) {
      notes.add(`${relative(file.fileName)}: the compiler emitted nothing, so it is left out.`);
      continue;
    }
    const targets = imports.flatMap(({ specifier, mode }) => {
      const resolved = resolve(specifier, file.fileName, mode, project);
      if (resolved === undefined) return [];
      const loaded = loadedSource(resolved.resolvedFileName, repository.sources);
      if (loaded !== undefined || !repository.sources.has(resolved.resolvedFileName)) return loaded ?? [];
      // A package's `types` may lie apart from its `main`.
      const script = resolveScript(specifier, file.fileName, mode, project);
      return (script && loadedSource(script.resolvedFileName, repository.sources)) ?? [];
    });
    loads.set(relative(file.fileName), new Set(targets.map(relative)));
    if (project.config === undefined) unconfigured++;
  }

  if (loads.size === 0) {
    const hint = "Pass the directory or tsconfig that holds the sources, and check that git does not ignore them.";
    throw new OracleError(`No source file was emitted for ${target}.`, [...notes].join(" ") || hint);
  }
  if (unconfigured > 0) notes.add(`Files outside every tsconfig, emitted with default options: ${unconfigured}.`);
  const files = [...loads.keys()].sort(compareText);
  const pairs = files.flatMap((from) =>
    [...(loads.get(from) ?? [])].sort(compareText).map((to): [string, string] => [from, to]),
  );
  return { compiler: ts.version, files, pairs, notes: [...notes] };
}

/** TypeScript 6 would ignore these and erase imports that the project's own compiler keeps. */
function removedOption({ options }: Project): string | undefined {
  if (options.verbatimModuleSyntax) return undefined;
  return ["importsNotUsedAsValues", "preserveValueImports"].find((name) => options[name]);
}

/** A declaration file is never loaded, but the JavaScript beside it is. */
function loadedSource(file: string, sources: ReadonlySet<string>): string | undefined {
  const candidates = isDeclarationFile(file)
    ? [file.replace(/\.d\.([cm]?)ts$/, ".$1js"), file.replace(/\.d\.ts$/, ".jsx")]
    : [file];
  return candidates.find((candidate) => sources.has(candidate) && !isDeclarationFile(candidate));
}
