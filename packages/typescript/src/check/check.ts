import { type Check, isCompilerSource, pathsOf } from "@rie/model";
import typescript from "typescript";
import type { TypeScriptIndex } from "../backend.ts";
import { isJavaScriptProject, type LanguageService, languageServiceOf } from "../language-service.ts";

/** It loads the compiler's client only when it is asked for errors. */
export function checkOf(index: TypeScriptIndex): Check {
  let service: Promise<LanguageService> | undefined;
  const isProject = isJavaScriptProject(index.layout);
  return {
    name: "typescript",
    version: typescript.version,
    compiler: typescript.version,
    concerns: (file) => isCompilerSource(file) || /\.jsonc?$|pnpm-workspace\.yaml$/.test(file),
    seesAssets: isProject,
    async changes(changeSet, mode) {
      if (!isProject && !pathsOf(changeSet.changes).some(isCompilerSource))
        return (await import("./json-errors.ts")).checkJsonAlone(changeSet.changes);
      service ??= languageServiceOf(index);
      const [started, { checkChanges }] = await Promise.all([service, import("./check-changes.ts")]);
      return checkChanges(started, index.store, changeSet, mode);
    },
    all: async () => (await import("./check-all.ts")).checkAll(index),
  };
}
