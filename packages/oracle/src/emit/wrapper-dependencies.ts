import ts from "@typescript/typescript6";

const suppliedByLoader = new Set(["require", "exports", "module"]);

/** The dependency list in the wrapper that AMD, UMD and System output put around a module. */
export function wrapperDependencies(emitted: ts.SourceFile, module: ts.ModuleKind | undefined): string[] {
  if (module !== ts.ModuleKind.AMD && module !== ts.ModuleKind.UMD && module !== ts.ModuleKind.System) return [];
  const callee = module === ts.ModuleKind.System ? "System.register" : "define";

  // The wrapper's call comes before any of the module's own code.
  function firstList(node: ts.Node): ts.ArrayLiteralExpression | undefined {
    const isWrapper = ts.isCallExpression(node) && node.expression.getText(emitted) === callee;
    return isWrapper ? node.arguments.find(ts.isArrayLiteralExpression) : ts.forEachChild(node, firstList);
  }

  const specifiers = firstList(emitted)?.elements.filter(ts.isStringLiteralLike) ?? [];
  return specifiers.map(({ text }) => text).filter((specifier) => !suppliedByLoader.has(specifier));
}
