import { emittedNameOf, implementationFileOf } from "@rie/model";
import { type ClassDeclaration, isExportDeclaration, type SourceFile, SyntaxKind } from "typescript/ast";
import { hasModifier, type Parts, subtree } from "../../syntax/nodes.ts";

/** How code at the end of `tree` names a class as a type. Nothing for one inside a function, or that is not exported. */
export function typeNameOf(node: ClassDeclaration, tree: SourceFile): string | undefined {
  if (node.parent.kind !== SyntaxKind.SourceFile) return undefined;
  const { fileName } = node.getSourceFile();
  if (fileName === tree.fileName && node.name) return node.name.text;
  const name = exportedNameOf(node);
  return name && `import(${JSON.stringify(implementationFileOf(fileName) ?? emittedNameOf(fileName))}).${name}`;
}

export function exportedNameOf(node: ClassDeclaration): string | undefined {
  if (hasModifier(node, SyntaxKind.DefaultKeyword)) return "default";
  if (hasModifier(node, SyntaxKind.ExportKeyword)) return node.name?.text;
  const lists = [...node.getSourceFile().statements].filter((one) => isExportDeclaration(one) && !one.moduleSpecifier);
  const isOwn = ({ kind, name, propertyName = name }: Parts): boolean =>
    kind === SyntaxKind.ExportSpecifier && propertyName?.text === node.name?.text;
  return lists.flatMap((list) => [...subtree(list)]).find(isOwn)?.name?.text;
}

/** One text for each type parameter of a class, in angle brackets, or nothing without any. */
export function typeArguments(node: ClassDeclaration, textOf: (parameter: Parts, index: number) => string): string {
  const texts = [...(node.typeParameters ?? [])].map(textOf);
  return texts.length > 0 ? `<${texts.join(", ")}>` : "";
}
