import { SyntaxKind } from "typescript/ast";
import type { Binding } from "../../syntax/file-syntax.ts";
import type { NewImport } from "../fixes/add-import.ts";
import { localOf } from "./module.ts";

/** An import that gives the same local name as a binding, in the same form. */
export function importLike(binding: Binding, specifier: string, imported = binding.imported): NewImport {
  const { from, typeOnly } = binding;
  const node = from?.node;
  const forms = new Map<SyntaxKind | undefined, NewImport["form"]>([
    [SyntaxKind.CallExpression, "require"],
    [SyntaxKind.ImportEqualsDeclaration, "equals"],
    [SyntaxKind.JSImportDeclaration, "doc"],
  ]);
  const attributes = (node as { attributes?: { getText(): string } } | undefined)?.attributes?.getText();
  return { imported, local: localOf(binding).text ?? "", typeOnly, specifier, form: forms.get(node?.kind), attributes };
}
