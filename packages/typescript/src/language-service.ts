import { hashOf, stampOf, textAt } from "@rie/files";
import {
  type FileRecord,
  type ImportFact,
  isCompilerSource,
  type Servers,
  type SymbolFact,
  type UnsavedFiles,
} from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { TypeScriptIndex } from "./backend.ts";
import type { Checker } from "./check/checker.ts";
import { withUnsaved } from "./check/in-place.ts";
import { startCompiler } from "./compiler/start-compiler.ts";
import type { CompilerState } from "./compiler/state.ts";
import { compilerStateOf } from "./compiler/state-of.ts";
import { alongImports, resolvingAnew } from "./indexing/invalidation.ts";
import { assign } from "./projects/assignment.ts";
import type { ProjectLayout } from "./projects/layout.ts";
import { reachOf } from "./syntax/reach.ts";
import type { ShapeChange } from "./syntax/shape/compare-shapes.ts";

/** The compiler and the index together, for the length of one call. All but `stateWith` describe the disk. */
export interface LanguageService {
  readonly servers: Servers;
  readonly checker: Checker;
  readonly disk: CompilerState;
  /** The repository with some files rewritten, added or gone, configs among them. */
  stateWith(unsaved: UnsavedFiles): Promise<CompilerState>;
  /** A tree on its own. The last one of each file is kept. */
  parse(file: string, text: string | undefined): Promise<SourceFile>;
  /** Whether a part of a component could not be read. */
  isUnread(file: string): boolean;
  importsOf(file: string): readonly ImportFact[];
  /** The imports that lead to a source file. */
  importersOf(file: string): readonly ImportFact[];
  allImports(): readonly ImportFact[];
  /** The files with an import that may lead elsewhere once some files have come and gone. */
  resolvingAnew(added: readonly string[], removed: readonly string[]): ReadonlySet<string>;
  symbolsNamed(name: string): readonly SymbolFact[];
  /**
   * The files whose types a change can alter through imports. `added` files are not on disk, and `removed` ones
   * are. The value is true where it can also alter what the file's imports resolve to, or which of them are erased.
   * The globals of the `declarers` may change too.
   */
  dependentsOf(
    shapes: ReadonlyMap<string, ShapeChange>,
    added: readonly string[],
    removed: readonly string[],
  ): { readonly files: ReadonlyMap<string, boolean>; readonly declarers: ReadonlySet<string> };
}

/** It starts the compiler. */
export async function languageServiceOf(index: TypeScriptIndex): Promise<LanguageService> {
  const { checker } = await index.servers.get(startCompiler);
  const state = compilerStateOf(index);
  const { graph, layout, records } = index;
  const { root } = layout;
  const imports = graph.allImports().filter(({ from }) => state.files.has(from));
  // The index depends neither on imported JSON nor on files that are too large for it, but types do.
  const data = new Set([
    ...imports.flatMap(({ target }) =>
      target.kind === "asset" ? target.paths.filter((path) => path.endsWith(".json")) : [],
    ),
    ...[...state.files].flatMap(([path, { skipped }]) => (skipped ? path : [])),
  ]);
  const stamps = [...data].map((path) => stampOf(`${root}/${path}`).value);
  const disk = { ...state, environment: hashOf([state.environment, ...stamps].join()) };
  const keepsLayout = ([file, text]: [string, string | undefined]): boolean => {
    const record = state.files.get(file);
    if (layout.dependsOn(file)) return false;
    if (record) return text !== undefined && !record.skipped && reachOf(file, text) === record.reach;
    return !isCompilerSource(file);
  };
  const trees = new Map<string, { readonly text: string; readonly tree: Promise<SourceFile> }>();
  return {
    servers: index.servers,
    checker,
    disk,
    stateWith: async (unsaved) =>
      [...unsaved].every(keepsLayout)
        ? withUnsaved(disk, unsaved)
        : stateIn(await layout.withUnsaved(unsaved), disk, index, unsaved),
    parse(file, text = "") {
      const known = trees.get(file);
      const tree = known?.text === text ? known.tree : checker.parse(`${root}/${file}`, text, state);
      trees.set(file, { text, tree });
      return tree;
    },
    isUnread: (file) => records.get(file)?.syntaxError?.isUnread === true,
    importsOf: (file) => graph.importsOf(file),
    importersOf: (file) => (state.files.has(file) ? graph.importersOf(file) : []),
    allImports: () => imports,
    resolvingAnew: (added, removed) => resolvingAnew(added, removed, graph),
    symbolsNamed: (name) => index.store.symbols.named(name),
    dependentsOf(shapes, added, removed) {
      const anew = resolvingAnew(added, removed, graph);
      const changes = new Map<string, ShapeChange>([
        ...[...anew].map((file) => [file, records.get(file)?.reach === "module" ? "all" : "global"] as const),
        ...[...shapes].filter(([file, change]) => change === "global" || !anew.has(file)),
      ]);
      const { stages, declarers } = alongImports(changes, graph, records);
      const files = new Map([...stages].map(([file, stage]) => [file, stage === "none"]));
      for (const file of anew) files.set(file, true);
      return { files, declarers };
    },
  };
}

/** The state of a layout in which files have come, gone or changed their projects. */
function stateIn(
  layout: ProjectLayout,
  disk: CompilerState,
  { records, graph }: TypeScriptIndex,
  unsaved: UnsavedFiles,
): CompilerState {
  const known = new Map<string, FileRecord>();
  const blank = { stamp: "", skipped: undefined, program: "", stage: "none", syntaxError: undefined } as const;
  for (const [path, owner] of layout.owners) {
    const record = records.get(path);
    const text = record && unsaved.get(path) === undefined ? undefined : textAt(layout.root, path, unsaved);
    const project = record?.project ?? owner.project;
    known.set(
      path,
      text === undefined
        ? (record as FileRecord)
        : { ...blank, path, project, hash: hashOf(text), reach: reachOf(path, text) },
    );
  }
  const { programs, places } = assign(layout, known, graph);
  const files = new Map(
    [...known].map(([path, record]) => [path, { ...record, ...(places.get(path) ?? { project: "", program: "" }) }]),
  );
  const environment =
    layout.environment === disk.layout.environment ? disk.environment : hashOf(disk.environment + layout.environment);
  return { ...disk, layout, programs, files, environment, unsaved };
}

/** Whether the repository has anything that a file of no language could matter to. */
export function isJavaScriptProject({ owners, packageDirectories, projects }: ProjectLayout): boolean {
  return owners.size + packageDirectories.length > 0 || projects.size > 1;
}
