import type { Host } from "@rie/edit";
import { hashOf, readText, stampOf } from "@rie/files";
import type { Index, Layout } from "@rie/indexer";
import type { FileRecord } from "@rie/model";
import { isSourceFile } from "@rie/model";
import {
  alongImports,
  assign,
  compiledRecords,
  type Drafts,
  reachOf,
  resolvingAnew,
  startCompiler,
  type World,
  withDrafts,
  worldOf,
} from "@rie/typescript";
import { specifierReader } from "../components/specifiers.ts";
import { hasOutsideUsers } from "./outside-users.ts";

/** Gives @rie/edit what it needs of the index and the compiler. */
export async function hostOf(index: Index): Promise<Host & { readonly compilerVersion: string }> {
  const compiler = await index.servers.get(startCompiler);
  const world = worldOf(index);
  const { graph, layout } = index;
  const records = compiledRecords(index.records);
  const imports = graph.allImports().filter(({ from }) => records.has(from));
  // The index depends neither on imported JSON nor on files that are too large for it, but types do.
  const data = new Set([
    ...imports.flatMap(({ target }) =>
      target.kind === "asset" ? target.paths.filter((path) => path.endsWith(".json")) : [],
    ),
    ...[...records.values()].flatMap(({ path, skipped }) => (skipped ? path : [])),
  ]);
  const disk = {
    ...world,
    environment: hashOf(
      [world.environment, ...[...data].map((path) => stampOf(`${layout.root}/${path}`).value)].join(),
    ),
  };
  const keepsLayout = ([file, text]: [string, string | undefined]): boolean => {
    const record = records.get(file);
    if (record) return text !== undefined && !record.skipped && reachOf(file, text) === record.reach;
    return !isSourceFile(file) && !layout.dependsOn(file);
  };
  return {
    root: layout.root,
    checker: compiler.checker,
    compilerVersion: compiler.version,
    disk,
    worldWith: async (drafts) =>
      [...drafts].every(keepsLayout)
        ? withDrafts(disk, drafts)
        : worldIn(await layout.withUnsaved(drafts), disk, index, drafts),
    importsOf: (file) => graph.importsOf(file),
    importersOf: (file) => (records.has(file) ? graph.importersOf(file) : []),
    usersOf: (file) => [...new Set(graph.importersOf(file).map(({ from }) => from))],
    linkWith: async (...question) => (await import("./parsed-drafts.ts")).linkDrafts(index, ...question),
    parsedSites: async (transition) =>
      layout.familyManifests.size > 0 || (transition.before.layout as Layout).familyManifests.size > 0
        ? (await import("./parsed-sites.ts")).parsedSites(index, transition)
        : [],
    specifierReader,
    allImports: () => imports,
    symbolsNamed: (name) => index.store.symbols.named(name),
    hasOutsideUsers: (symbol) => hasOutsideUsers(index, symbol),
    dependentsOf(shapes, added, removed) {
      const anew = [...resolvingAnew(added, removed, graph)].map(
        (file) => [file, records.get(file)?.reach === "module" ? "all" : "global"] as const,
      );
      const { stages, declarers } = alongImports(
        new Map([
          ...anew,
          ...[...shapes].filter(([file, change]) => change === "global" || !anew.some(([other]) => other === file)),
        ]),
        graph,
        records,
      );
      const files = new Map([
        ...[...stages].map(([file, stage]) => [file, stage === "none"] as const),
        ...anew.map(([file]) => [file, true] as const),
      ]);
      return { files, declarers };
    },
  };
}

/** The world of a layout in which files have come, gone or changed their projects. */
function worldIn(layout: Layout, disk: World, { records, graph }: Index, drafts: Drafts): World {
  const known = new Map<string, FileRecord>();
  for (const [path, { project }] of layout.owners) {
    const record = records.get(path);
    const text = drafts.get(path) ?? (record ? undefined : (readText(`${layout.root}/${path}`) ?? ""));
    const fresh = {
      path,
      stamp: "",
      skipped: undefined,
      project: record?.project ?? project,
      program: "",
      stage: "none",
      syntaxError: undefined,
    } as const;
    known.set(
      path,
      text === undefined ? (record as FileRecord) : { ...fresh, hash: hashOf(text), reach: reachOf(path, text) },
    );
  }
  const { programs, places } = assign(layout, known, graph);
  const files = new Map(
    [...known].map(([path, record]) => [path, { ...record, ...(places.get(path) ?? { project: "", program: "" }) }]),
  );
  const environment =
    layout.environment === disk.layout.environment ? disk.environment : hashOf(disk.environment + layout.environment);
  return { layout, programs, files, importsOf: disk.importsOf, environment, drafts };
}
