import { type Backend, type IndexState, isCompilerSource, isComponentFile, isMarkupFile } from "@rie/model";
import type { IndexStore } from "@rie/store";
import { declaredBy } from "./angular/related-files.ts";
import { startCompiler } from "./compiler/start-compiler.ts";
import { compilerStateOf } from "./compiler/state-of.ts";
import { seeingThroughGenerated } from "./indexing/generated-users.ts";
import { dependentsOf } from "./indexing/invalidation.ts";
import { narrowingOf } from "./indexing/narrowing.ts";
import type { ProjectLayout } from "./projects/layout.ts";
import { rolesIn } from "./roles/roles.ts";
import { reachOf } from "./syntax/reach.ts";

export const typescriptBackend: Backend<TypeScriptIndex> = {
  reads: isCompilerSource,
  hasCompiler: true,
  reachOf,
  startUpdate: async (index, writer) => new (await import("./indexing/update.ts")).ProgramUpdate(index, writer),
  narrowing: narrowingOf,
  loadsByText: async (index) => (await import("./indexing/loads-by-text.ts")).loadsByText(index),
  roles: rolesIn,
  async outline(servers, file, text) {
    const { checker } = await servers.get(startCompiler);
    const { outlineTypeScript } = await import("./syntax/file-outline/outline-typescript.ts");
    return outlineTypeScript(await checker.parse(`${servers.root}/${file}`, text));
  },
  async sketch(servers, file, text) {
    const { checker } = await servers.get(startCompiler);
    const { sketchTypeScript } = await import("./syntax/sketch.ts");
    return sketchTypeScript(await checker.parse(`${servers.root}/${file}`, text));
  },
  async lookUp(index, query) {
    const compiler = await index.servers.get(startCompiler);
    return compiler.lookUp(compilerStateOf(index), query, (file) => index.store.files.declarations(file));
  },
  libraries: async (index) =>
    index.layout.owners.size === 0 ? [] : [(await import("./libraries/libraries.ts")).librariesOf(index)],
  async configProblems(index) {
    if (![...index.layout.projects.values()].some(({ files }) => files.length > 0)) return [];
    const { checker } = await index.servers.get(startCompiler);
    return (await import("./check/option-errors.ts")).optionProblems(checker, compilerStateOf(index));
  },
  readsBesides: (file, { angular }) =>
    /\.json$|pnpm-workspace\.yaml$/.test(file) || (angular !== undefined && isMarkupFile(file)),
  importsAssets: true,
  refusesUnread: ({ layout }, file) =>
    layout.projects.get(layout.owners.get(file)?.project ?? "")?.options.noUnusedLocals === true,
  check: async (index) => (await import("./check/check.ts")).checkOf(index),
  refactor: async (index) => (await import("./refactor/refactor.ts")).refactorOf(index),
  publicApi: async (index, changed) => (await import("./api/public-api.ts")).publicApi(index, changed),
  removal: {
    dependentsOf({ records, graph, layout }, files, named = []) {
      const isGlobal = (file: string): boolean => isCompilerSource(file) && records.get(file)?.reach !== "module";
      // A component's type is made from all of its file, and a template is checked with the file that names it.
      const unnamed = [...named].filter((file) => isGlobal(file) || isComponentFile(file) || isMarkupFile(file));
      const changes = new Map([...files, ...unnamed].map((file) => [file, isGlobal(file) ? "global" : "all"] as const));
      const imported = [...changes.keys(), ...named, ...dependentsOf(changes, graph, records).keys()];
      const reached = [...imported, ...seeingThroughGenerated(layout, imported)];
      return new Set([...reached, ...reached.flatMap((one) => declaredBy((from) => graph.importsOf(from), one))]);
    },
    async errorsIn(index, removal, files) {
      const compiler = await index.servers.get(startCompiler);
      const text = index.store.files.text(removal.file) ?? "";
      return {
        errors: await compiler.errorsWithout(compilerStateOf(index), removal, text, files),
        compiler: compiler.version,
      };
    },
  },
};

export interface TypeScriptIndex extends IndexState {
  readonly layout: ProjectLayout;
  readonly store: IndexStore;
}
