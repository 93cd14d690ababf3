import ts from "@typescript/typescript6";
import { OracleError } from "../oracle-error.ts";
import { ownedFiles } from "../projects/owned-files.ts";
import { createResolver } from "../projects/resolver.ts";
import { type OracleOptions, survey } from "../projects/survey.ts";
import { compareText, contains, relativeTo } from "../repository/paths.ts";
import { describeDeclaration, lineOf, type UsedDeclaration } from "./describe-declaration.ts";
import { namesIn } from "./names-in.ts";
import { type UseRole, useRole } from "./use-role.ts";
import { usedSymbols } from "./used-symbols.ts";

export interface CheckerUse {
  file: string;
  /** That of the name, from 1. */
  line: number;
  /** As written here, which an alias can make differ from the declared name. */
  name: string;
  role: UseRole;
  /** Those in the repository. Overloads, merged declarations and a union's properties give several. */
  declarations: UsedDeclaration[];
  /** An object literal's key or a JSX attribute, bound through the type expected there. */
  contextual?: true;
  /** A library declares it too, as when a union or an intersection has a part from there. */
  alsoExternal?: true;
}

/** Every use of a name that the repository declares, as TypeScript 6's checker binds it. By file, in source order. */
export function checkerUses(target: string, options: OracleOptions = {}): CheckerUse[] {
  const repository = survey(target, options);
  const byFile: CheckerUse[][] = [];
  for (const { file, program } of ownedFiles(repository, createResolver(repository), options)) {
    byFile.push(usesIn(file, program.getTypeChecker(), repository.root));
  }
  if (byFile.length === 0) {
    const hint = "Pass the directory or tsconfig that holds the sources, and check that git does not ignore them.";
    throw new OracleError(`No source file was found for ${target}.`, repository.notes.join(" ") || hint);
  }
  return byFile.flat().sort((a, b) => compareText(a.file, b.file));
}

function usesIn(source: ts.SourceFile, checker: ts.TypeChecker, root: string): CheckerUse[] {
  const file = relativeTo(root, source.fileName);
  const uses: CheckerUse[] = [];
  for (const name of namesIn(source)) {
    const add = (symbols: readonly ts.Symbol[], flag?: { contextual: true }) => {
      const { declarations, external } = declarationsOf(symbols, checker, root);
      if (declarations.length === 0) return;
      uses.push({
        file,
        line: lineOf(name),
        name: name.text,
        role: useRole(name),
        declarations,
        ...flag,
        ...(external && { alsoExternal: true }),
      });
    };
    const { direct = [], contextual = [] } = usedSymbols(name, checker);
    for (const symbol of direct) if (symbol !== undefined) add([symbol]);
    add(contextual, { contextual: true });
  }
  return uses;
}

function declarationsOf(
  symbols: readonly ts.Symbol[],
  checker: ts.TypeChecker,
  root: string,
): { declarations: UsedDeclaration[]; external: boolean } {
  let external = false;
  const found = new Map<ts.Declaration, UsedDeclaration>();
  for (const symbol of symbols) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target.declarations ?? []) {
      const { fileName } = declaration.getSourceFile();
      if (!contains(root, fileName) || /(^|\/)node_modules\//.test(relativeTo(root, fileName))) external = true;
      else if (!ts.isTypeParameterDeclaration(declaration))
        found.set(declaration, describeDeclaration(declaration, target, root));
    }
  }
  return { declarations: [...found.values()], external };
}
