import { asObject, type Json } from "./json.ts";

/** The options that bear on resolution, erasure or types. Projects that agree on them can share a program. */
export const indexingOptions: readonly string[] = `
  target lib noLib module moduleResolution moduleDetection moduleSuffixes customConditions paths rootDirs
  resolvePackageJsonExports resolvePackageJsonImports allowArbitraryExtensions
  verbatimModuleSyntax isolatedModules preserveConstEnums importsNotUsedAsValues preserveValueImports
  experimentalDecorators emitDecoratorMetadata jsx jsxFactory jsxFragmentFactory jsxImportSource reactNamespace
  strict strictNullChecks strictFunctionTypes strictBindCallApply strictBuiltinIteratorReturn noImplicitAny
  noImplicitThis useUnknownInCatchVariables exactOptionalPropertyTypes`
  .trim()
  .split(/\s+/);

const optionNames = [
  ...indexingOptions,
  "baseUrl",
  "rootDir",
  "outDir",
  "declarationDir",
  "allowJs",
  "types",
  "typeRoots",
];
const topLevelNames = ["compilerOptions", "extends", "files", "include", "exclude", "references"];

/** Keys that differ from a real one only in letter case, each with the real one. */
export function misspeltKeys(config: Json): [string, string][] {
  const find = (json: Json, names: readonly string[]): [string, string][] =>
    Object.keys(json).flatMap((key): [string, string][] => {
      const right = names.includes(key) ? undefined : names.find((name) => name.toLowerCase() === key.toLowerCase());
      return right ? [[key, right]] : [];
    });
  return [...find(config, topLevelNames), ...find(asObject(config.compilerOptions), optionNames)];
}
