import { isCompilerSource, type Refactor } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { isJavaScriptProject, type LanguageService, languageServiceOf } from "../language-service.ts";
import { separatedCounterpart } from "./move/counterparts.ts";

/** It starts the compiler at the first question that needs it, and loads each refactoring when it is used. */
export function refactorOf(index: TypeScriptIndex): Refactor {
  let service: Promise<LanguageService> | undefined;
  const using = <Module>(module: Promise<Module>): Promise<[LanguageService, Module]> => {
    service ??= languageServiceOf(index);
    return Promise.all([service, module]);
  };
  /** Known once a symbol has moved. */
  let entries: ReadonlySet<string> | undefined;
  const syntax = async () => {
    const [{ parse }, module] = await using(import("./declarations.ts"));
    return module.declarationQueries(parse);
  };
  return {
    symbolsIn: async (...question) => (await syntax()).symbolsIn(...question),
    declarationsOf: async (...question) => (await syntax()).declarationsOf(...question),
    removable: async (...question) => (await syntax()).removable(...question),
    verbatimRanges: async (...question) => (await syntax()).verbatimRanges(...question),
    async rename(copy, symbol, name) {
      const [started, { rename }] = await using(import("./rename/rename.ts"));
      return rename(started, copy, symbol, name);
    },
    async nameAt(copy, place) {
      const [started, { nameAt }] = await using(import("./rename/name-at.ts"));
      return nameAt(started, copy, place);
    },
    async changeSignature(copy, symbol, parameters) {
      const [started, { changeSignature }] = await using(import("./signature/change-signature.ts"));
      return changeSignature(started, copy, symbol, parameters);
    },
    async moveFiles(copy, moves, folders) {
      if (
        !isJavaScriptProject(index.layout) &&
        ![...copy.unsaved().keys(), ...[...moves].flat()].some(isCompilerSource)
      )
        return { changes: [...moves].map(([file, to]) => ({ kind: "move", file, to })) };
      const [started, { moveFiles }] = await using(import("./move/move-files.ts"));
      return moveFiles(started, copy, moves, folders);
    },
    async moveSymbols(copy, move) {
      const [started, { moveSymbols }] = await using(import("./move-symbol/move-symbols.ts"));
      entries = move.entries;
      return moveSymbols(started, copy, move);
    },
    async followSymbols(copy, rehoming) {
      const [started, { followSymbols }] = await using(import("./move-symbol/follow-symbols.ts"));
      return followSymbols(started, copy, rehoming);
    },
    async leftoverIn(file) {
      const [{ parse }, { leftoverIn }] = await using(import("./leftovers/leftovers.ts"));
      return leftoverIn(parse, file);
    },
    async faultIn(copy) {
      const separated = separatedCounterpart(copy, index.records);
      if (separated || !entries) return separated;
      const [started, { brokenProgram }] = await using(import("./move-symbol/loading.ts"));
      return brokenProgram(started, copy, entries);
    },
  };
}
