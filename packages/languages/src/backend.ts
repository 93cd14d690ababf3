import type { FileLayout } from "@rie/files";
import type { Backend, IndexState } from "@rie/model";
import type { IndexStore } from "@rie/store";
import { invalidateFamilies, storedRoles } from "./indexing/families.ts";
import { isTreeSitterFile, treeSitterLanguages } from "./languages.ts";
import type { FamilyLayout } from "./layout.ts";

export const treeSitterBackend: Backend<TreeSitterIndex> = {
  reads: isTreeSitterFile,
  hasCompiler: false,
  async startUpdate(index, writer) {
    const rewritten = new Set<string>();
    return {
      async invalidate({ files }) {
        for (const { file, after } of files) if (after) rewritten.add(file);
        invalidateFamilies(index, writer, rewritten);
      },
      async index(files, _stage, onProgress) {
        const { indexFiles } = await import("./indexing/index-files.ts");
        await indexFiles(index, writer, files, rewritten, onProgress);
      },
    };
  },
  roles: storedRoles,
  outline: async (_servers, file, text) => (await import("./syntax/file-outline.ts")).outlineSource(file, text),
  sketch: async (_servers, file, text) => (await import("./syntax/sketch-file.ts")).sketchFile(file, text),
  lookUp: async (index, query) => (await import("./indexing/units.ts")).lookUp(index, query),
  libraries: (index) =>
    Promise.all(
      treeSitterLanguages.flatMap(({ family, libraries }) =>
        libraries && index.layout.familyManifests.has(family) ? libraries().then((one) => one.librariesOf(index)) : [],
      ),
    ),
  checkers: async (root, files, isTrusted) =>
    (await import("./checkers/find-checker.ts")).checkerStates(root, files, isTrusted),
  check: async (index) => (await import("./check/check.ts")).checkOf(index),
  publicApi: async (index, changed) => (await import("./api/public-api.ts")).publicApi(index, changed),
  refactor: async (index) => (await import("./refactor/refactor.ts")).refactorOf(index),
};

export interface TreeSitterIndex extends IndexState {
  readonly layout: FileLayout & FamilyLayout;
  readonly store: IndexStore;
}
