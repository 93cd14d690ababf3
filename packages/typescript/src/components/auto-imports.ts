// Nuxt and the unplugins let a file use names that it does not import, and declare them in a generated file.
import { isOutside, relative, textAt } from "@rie/files";
import { isDeclarationFile, wordPattern } from "@rie/model";
import { type Node, SyntaxKind } from "typescript/ast";
import { type Symbol as CompilerSymbol, SymbolFlags } from "typescript/async";
import { autoImporters } from "../language.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import type { Parts } from "../syntax/nodes.ts";

/** Whether names may stand for exports by way of a declaration file. Vue's global components are declared so by hand too. */
export function hasAutoImports({ state: { layout } }: ProgramView): boolean {
  return layout.components.extensions.includes(".vue") || autoImporters.some((name) => layout.dependencies.has(name));
}

/** A quick test, which needs no tree. */
export function mayBeAutoImport(flags: number, declarations: readonly { readonly path: string }[]): boolean {
  return (
    (flags & (SymbolFlags.Variable | SymbolFlags.Property)) !== 0 &&
    declarations.some(({ path }) => isDeclarationFile(path) && !path.includes("/node_modules/"))
  );
}

/** The `a` of a declaration such as `const a: typeof import("./x").a`, also within `UnwrapRef<…>` and the like. */
export async function autoImportedName(
  view: ProgramView,
  symbol: CompilerSymbol | undefined,
): Promise<Parts | undefined> {
  if (!symbol || !hasAutoImports(view) || !mayBeAutoImport(symbol.flags, symbol.declarations)) return undefined;
  const declaration: Parts | undefined = await symbol.declarations[0]?.resolve(view.project);
  return queriedName(declaration?.type);
}

/** The git-ignored declaration files of a program that spell one of some names. A rename keeps them in step. */
export async function generatedDeclarations(view: ProgramView, names: readonly string[]): Promise<string[]> {
  const { layout, unsaved } = view.state;
  if (!autoImporters.some((name) => layout.dependencies.has(name))) return [];
  const pattern = new RegExp(wordPattern(names));
  return (await view.project.program.getSourceFileNames())
    .map((path) => relative(layout.root, path))
    .filter(
      (file) =>
        isDeclarationFile(file) && !isOutside(file) && !file.includes("node_modules/") && !layout.owners.has(file),
    )
    .filter((file) => pattern.test(textAt(layout.root, file, unsaved)));
}

interface TypeParts extends Parts {
  readonly typeArguments?: readonly Node[];
  readonly isTypeOf?: boolean;
  readonly qualifier?: Node;
  readonly exprName?: Node;
  readonly objectType?: TypeParts;
  readonly indexType?: { readonly literal?: Node };
}

function queriedName(type: TypeParts | undefined): Parts | undefined {
  if (type?.typeArguments && !type.isTypeOf) return queriedName(type.typeArguments[0]);
  if (type?.objectType?.isTypeOf && !type.objectType.qualifier) return type.indexType?.literal;
  const name = type?.isTypeOf ? type.qualifier : type?.exprName;
  return name?.kind === SyntaxKind.Identifier ? name : undefined;
}
