/** The options that bear on resolution, erasure or types. Projects that agree on them can share a program. */
export const indexingOptions: readonly string[] = `
  target lib noLib module moduleResolution moduleDetection moduleSuffixes customConditions paths rootDirs
  resolvePackageJsonExports resolvePackageJsonImports allowArbitraryExtensions
  verbatimModuleSyntax isolatedModules preserveConstEnums importsNotUsedAsValues preserveValueImports
  experimentalDecorators emitDecoratorMetadata jsx jsxFactory jsxFragmentFactory jsxImportSource reactNamespace
  strict strictNullChecks strictFunctionTypes strictBindCallApply strictBuiltinIteratorReturn noImplicitAny
  noImplicitThis useUnknownInCatchVariables exactOptionalPropertyTypes noUncheckedIndexedAccess
  libReplacement stableTypeOrdering deduplicatePackages`
  .trim()
  .split(/\s+/);
