import ts from "@typescript/typescript6";
import { requireCalls } from "./require-calls.ts";
import { wrapperDependencies } from "./wrapper-dependencies.ts";

export interface SurvivingImport {
  readonly specifier: string;
  readonly mode: ts.ResolutionMode;
}

/** Emits one file, and reads from the JavaScript what it loads when it is loaded. Undefined if nothing was emitted. */
export function survivingImports(program: ts.Program, source: ts.SourceFile): SurvivingImport[] | undefined {
  const emitted = emit(program, source);
  if (emitted === undefined) return undefined;

  const imports: SurvivingImport[] = [];
  for (const statement of emitted.statements) {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) continue;
    const literal = statement.moduleSpecifier;
    if (literal && ts.isStringLiteralLike(literal))
      imports.push({ specifier: literal.text, mode: ts.ModuleKind.ESNext });
  }

  // The compiler wraps namespaces, static members and whole modules in functions that run at once.
  const writtenAtLoad = new Set(requireCalls(source).flatMap((call) => (call.atLoad ? [call.specifier] : [])));
  for (const { specifier, atLoad } of requireCalls(emitted)) {
    if (atLoad || writtenAtLoad.has(specifier)) imports.push({ specifier, mode: ts.ModuleKind.CommonJS });
  }

  for (const specifier of wrapperDependencies(emitted, program.getCompilerOptions().module)) {
    imports.push({ specifier, mode: undefined });
  }
  return imports;
}

function emit(program: ts.Program, source: ts.SourceFile): ts.SourceFile | undefined {
  let emitted: ts.SourceFile | undefined;
  program.emit(source, (name, text) => {
    emitted = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, false, ts.ScriptKind.JSX);
  });
  return emitted;
}
