import { isComponentFile } from "@rie/model";
import { type ImportDeclaration, type SourceFile, SyntaxKind } from "typescript/ast";
import { SymbolFlags } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import type { ProgramView } from "../../resolve/program-view.ts";
import type { FixContext } from "./quick-fixes.ts";

/** Asks the checker about a file as the check loaded it, after the changes. Nothing where its offsets are not the written ones. */
export async function inFile<T>(
  { service, after, checked }: FixContext,
  file: string,
  work: (view: ProgramView, tree: SourceFile) => Promise<T | undefined>,
): Promise<T | undefined> {
  const [result] = await service.checker.inFiles(checked(after), [file], async (view, tree) =>
    isComponentFile(file) || view.adapted.get(file)?.edits.length ? [] : [await work(view, tree)],
  );
  return result;
}

export interface Imported {
  /** The sources that declare it. None, if the import does not resolve. */
  readonly files: readonly string[];
  /** The same with those of packages, as one text. */
  readonly declarers: string;
  readonly isValue: boolean;
}

/** What the first name of each import that holds `mark` leads to. */
export function markedImports(checker: Checker, state: CompilerState, file: string, mark: string): Promise<Imported[]> {
  return checker.inFiles(state, [file], (view, tree) => {
    const importedBy = async ({ importClause }: ImportDeclaration): Promise<Imported> => {
      const bindings = importClause?.namedBindings;
      const name = bindings?.kind === SyntaxKind.NamedImports ? bindings.elements[0]?.name : bindings?.name;
      const alias = name && (await view.project.checker.getSymbolAtLocation(name));
      const symbol = alias && (await view.project.checker.getAliasedSymbol(alias));
      const files = symbol?.declarations.flatMap(({ path }) => view.sourceAt(path) ?? []) ?? [];
      return {
        files,
        declarers: symbol?.declarations.map(({ path }) => path).join() ?? "",
        isValue: ((symbol?.flags ?? 0) & SymbolFlags.Value) !== 0,
      };
    };
    const marked = [...tree.statements].filter(
      (one) => one.kind === SyntaxKind.ImportDeclaration && one.getText().includes(mark),
    );
    return Promise.all((marked as ImportDeclaration[]).map(importedBy));
  });
}
