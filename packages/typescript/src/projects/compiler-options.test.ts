import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { expect, it } from "vitest";
import { indexingOptions } from "./configs/option-names.ts";

/** A type check takes every option. These are the reasons for which the index does without one. */
const notIndexed = {
  "only adds or removes errors": `allowImportingTsExtensions allowUmdGlobalAccess allowUnreachableCode allowUnusedLabels
    alwaysStrict checkJs erasableSyntaxOnly forceConsistentCasingInFileNames ignoreDeprecations isolatedDeclarations
    noCheck noErrorTruncation noFallthroughCasesInSwitch noImplicitOverride noImplicitReturns skipLibCheck
    noPropertyAccessFromIndexSignature noUncheckedSideEffectImports noUnusedLocals noUnusedParameters
    skipDefaultLibCheck strictPropertyInitialization useDefineForClassFields`,
  "shapes the output": `composite declaration declarationDir declarationMap disableDynamicImportExtensionRewriting
    emitBOM emitDeclarationOnly importHelpers incremental inlineSourceMap inlineSources mapRoot newLine noEmit
    noEmitHelpers noEmitOnError outDir removeComments rewriteRelativeImportExtensions rootDir sourceMap sourceRoot
    stripInternal tsBuildInfoFile`,
  "is for editors, watching or logs": `assumeChangesOnlyAffectDirectDependencies diagnostics disableReferencedProjectLoad
    disableSizeLimit disableSolutionSearching disableSourceOfProjectReferenceRedirect explainFiles extendedDiagnostics
    generateCpuProfile generateTrace listEmittedFiles listFiles plugins preserveWatchOutput pretty traceResolution`,
  "is translated, or joined over projects": "baseUrl typeRoots types",
  "would hide a file or an import from the index": "allowJs noResolve preserveSymlinks resolveJsonModule",
  "would load the code of installed packages": "maxNodeModuleJsDepth",
  "is gone from the native compiler": `allowSyntheticDefaultImports charset downlevelIteration esModuleInterop
    keyofStringsOnly noImplicitUseStrict noStrictGenericChecks out outFile suppressExcessPropertyErrors
    suppressImplicitAnyIndexErrors`,
};

it("has decided for every option of the compiler whether the index follows it", () => {
  const home = path.dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
  const schema = JSON.parse(fs.readFileSync(path.join(home, "schemas/tsconfig.schema.json"), "utf8"));
  const decided = [...indexingOptions, ...Object.values(notIndexed).flatMap((names) => names.split(/\s+/))];
  expect(decided.sort()).toEqual(Object.keys(schema.definitions.compilerOptions.properties).sort());
});
