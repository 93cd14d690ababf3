import { type Check, isComponentFile, isTsOrJsFile } from "@rie/model";
import typescript from "typescript";
import type { TypeScriptIndex } from "../backend.ts";
import { isJavaScriptProject, type LanguageService, languageServiceOf } from "../language-service.ts";

/** It loads the compiler's client only when it is asked for errors. */
export function checkOf(index: TypeScriptIndex): Check {
  let service: Promise<LanguageService> | undefined;
  return {
    name: "typescript",
    version: typescript.version,
    compiler: typescript.version,
    concerns: (file) => isTsOrJsFile(file) || isComponentFile(file) || /\.jsonc?$|pnpm-workspace\.yaml$/.test(file),
    seesAssets: isJavaScriptProject(index.layout),
    async changes(changeSet, mode) {
      service ??= languageServiceOf(index);
      const [started, { checkChanges }] = await Promise.all([service, import("./check-changes.ts")]);
      return checkChanges(started, index.store, changeSet, mode);
    },
    all: async () => (await import("./check-all.ts")).checkAll(index),
  };
}
