import type { ImportDeclaration, NamedImports, SourceFile } from "typescript/ast";
import { SymbolFlags } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import type { FixContext } from "./quick-fixes.ts";

/** Asks the checker about a file as the check loaded it, after the changes. */
export async function inFile<T>(
  { service, after, checked }: FixContext,
  file: string,
  work: (view: ProgramView, tree: SourceFile) => Promise<T | undefined>,
): Promise<T | undefined> {
  const [result] = await service.checker.inFiles(checked(after), [file], async (view, tree) => [
    await work(view, tree),
  ]);
  return result;
}

export interface Imported {
  /** The sources that declare it. None, if the import does not resolve. */
  readonly files: readonly string[];
  readonly isValue: boolean;
}

/** What each of a file's last `count` statements imports. Each must have the form `import { a as b } from "c"`. */
export function lastImports(checker: Checker, state: CompilerState, file: string, count: number): Promise<Imported[]> {
  return checker.inFiles(state, [file], (view, tree) => {
    const importedBy = async ({ importClause }: ImportDeclaration): Promise<Imported> => {
      const name = (importClause?.namedBindings as NamedImports | undefined)?.elements[0]?.name;
      const alias = name && (await view.project.checker.getSymbolAtLocation(name));
      const symbol = alias && (await view.project.checker.getAliasedSymbol(alias));
      const files = symbol?.declarations.flatMap(({ path }) => view.sourceAt(path) ?? []) ?? [];
      return { files, isValue: ((symbol?.flags ?? 0) & SymbolFlags.Value) !== 0 };
    };
    return Promise.all(([...tree.statements].slice(-count) as ImportDeclaration[]).map(importedBy));
  });
}
