import type { ImportDeclaration, NamedImports, SourceFile } from "typescript/ast";
import { SymbolFlags } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import type { ProgramView } from "../../resolve/program-view.ts";

/** Runs `work` on a file's tree in its own program, where the checker can be asked about its nodes. */
export async function inFile<T>(
  checker: Checker,
  state: CompilerState,
  file: string,
  work: (view: ProgramView, tree: SourceFile) => Promise<T | undefined>,
): Promise<T | undefined> {
  const [result] = await checker.inPrograms(state, [file], async (view) => {
    const tree = await view.project.program.getSourceFile(`${state.layout.root}/${file}`);
    return [tree && (await work(view, tree))];
  });
  return result;
}

export interface Imported {
  /** The sources that declare it. None, if the import does not resolve. */
  readonly files: readonly string[];
  readonly isValue: boolean;
}

/** What each of a file's last `count` statements imports. Each must have the form `import { a as b } from "c"`. */
export async function lastImports(
  checker: Checker,
  state: CompilerState,
  file: string,
  count: number,
): Promise<Imported[]> {
  const found = await inFile(checker, state, file, (view, tree) => {
    const importedBy = async ({ importClause }: ImportDeclaration): Promise<Imported> => {
      const name = (importClause?.namedBindings as NamedImports | undefined)?.elements[0]?.name;
      const alias = name && (await view.project.checker.getSymbolAtLocation(name));
      const symbol = alias && (await view.project.checker.getAliasedSymbol(alias));
      const files = symbol?.declarations.flatMap(({ path }) => view.sourceAt(path) ?? []) ?? [];
      return { files, isValue: ((symbol?.flags ?? 0) & SymbolFlags.Value) !== 0 };
    };
    return Promise.all(([...tree.statements].slice(-count) as ImportDeclaration[]).map(importedBy));
  });
  return found ?? [];
}
