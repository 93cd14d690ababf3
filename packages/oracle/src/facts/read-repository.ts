import { type EmittedGraph, emitFiles } from "../emit/emitted-graph.ts";
import type { ImportGraph, Link } from "../graph/import-graph.ts";
import { type OwnedFile, ownedFiles } from "../projects/owned-files.ts";
import { type CreateProgram, programFactory } from "../projects/program-factory.ts";
import type { Project } from "../projects/project.ts";
import { createResolver } from "../projects/resolver.ts";
import { type OracleOptions, type Survey, survey } from "../projects/survey.ts";
import { compareText, relativeTo } from "../repository/paths.ts";
import { type UnresolvedImport, writtenImports } from "./written-imports.ts";

export interface RepositoryFacts {
  readonly survey: Survey;
  readonly emitted: EmittedGraph;
  /** Declaration files included. */
  readonly graph: ImportGraph;
  readonly unresolved: UnresolvedImport[];
  /** The project that each file of the graph is judged under. */
  readonly projects: ReadonlyMap<string, Project>;
  /** Its programs reuse the files that this reading parsed and bound. */
  readonly createProgram: CreateProgram;
}

export interface ReadOptions extends OracleOptions {
  /** Whether the programs must report errors even where the emit needs no check. */
  readonly forErrors?: boolean;
  readonly visit?: (owned: OwnedFile, root: string) => void;
}

/** Compiles a repository once, for every kind of import and whatever `visit` gathers. */
export function readRepository(target: string, options: ReadOptions): RepositoryFacts {
  const repository = survey(target, options);
  const resolve = createResolver(repository);
  const createProgram = programFactory(repository, resolve, options);
  const written = new Map<string, Map<string, Link>>();
  const projects = new Map<string, Project>();
  const unresolved: UnresolvedImport[] = [];

  function* visited(): Generator<OwnedFile> {
    for (const owned of ownedFiles(repository, resolve, options, createProgram)) {
      const file = relativeTo(repository.root, owned.file.fileName);
      const imports = writtenImports(owned, repository, resolve);
      written.set(file, new Map(imports.links));
      projects.set(file, owned.project);
      unresolved.push(...imports.unresolved);
      options.visit?.(owned, repository.root);
      yield owned;
    }
  }

  const emitted = emitFiles(target, repository, resolve, visited());
  for (const [from, to] of emitted.pairs) {
    const links = written.get(from);
    links?.set(to, { reexport: false, aliased: false, markedType: false, ...links.get(to), load: "runtime" });
  }
  const graph = new Map(sorted(written).map(([file, links]) => [file, new Map(sorted(links))]));
  unresolved.sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  return { survey: repository, emitted, graph, unresolved, projects, createProgram };
}

function sorted<Value>(byFile: ReadonlyMap<string, Value>): [string, Value][] {
  return [...byFile].sort(([a], [b]) => compareText(a, b));
}
