import { type ImportDeclaration, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { memo } from "../../resolve/memo.ts";
import { boundNames, hasModifier, isJavaScript, type Parts } from "../nodes.ts";
import { emptyShape, type Shape, trace } from "./trace.ts";

/** The names of exports start with this. So do the next two, which stand for every export and for global declarations. */
export const exportPrefix = "export ";
export const everyExport = "export *";
export const globalScope = "export global scope";

/** The shapes of a file's top-level names, and of its exports, which mention the names that they export. */
export function shapesOf(tree: SourceFile): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  const under = (name: string): Shape => memo(shapes, name, emptyShape);
  const isModule = tree.externalModuleIndicator !== undefined;
  const scriptScope = tree.commonJsModuleIndicator ? everyExport : globalScope;
  const catchAll = isModule ? undefined : scriptScope;
  const directives = [tree.referencedFiles, tree.typeReferenceDirectives, tree.libReferenceDirectives];
  under(globalScope).tokens.push(
    String(catchAll === globalScope),
    ...directives.flat().map(({ fileName }) => fileName),
  );
  // A declaration file exports all that it declares, until it has an export list.
  const exportsAll =
    tree.isDeclarationFile && !tree.statements.some(({ kind }) => kind === SyntaxKind.ExportDeclaration);
  under(everyExport).tokens.push(`${isModule} ${exportsAll}`);

  for (const statement of tree.statements as Iterable<Parts>) {
    if (catchAll) trace(statement, under(catchAll));
    else if (statement.kind === SyntaxKind.ImportDeclaration || statement.kind === SyntaxKind.JSImportDeclaration) {
      traceImport(statement as ImportDeclaration, under);
    } else for (const name of namesOf(statement, tree, under)) trace(statement, under(name));
  }
  return shapes;
}

/** The shapes that a statement belongs to. */
function namesOf(statement: Parts, tree: SourceFile, under: (name: string) => Shape): string[] {
  if (statement.kind === SyntaxKind.ExportDeclaration) return exportedNames(statement, under);
  if (statement.kind === SyntaxKind.ExportAssignment) return [everyExport];
  const isAugmentation =
    statement.kind === SyntaxKind.ModuleDeclaration &&
    (statement.name?.kind === SyntaxKind.StringLiteral || statement.name?.text === "global");
  if (isAugmentation || statement.kind === SyntaxKind.NamespaceExportDeclaration) return [globalScope];
  const isDefault = hasModifier(statement, SyntaxKind.DefaultKeyword);
  const otherNames = isDefault ? ["default"] : boundNames((statement as { declarationList?: Node }).declarationList);
  const names = statement.name ? [statement.name.text ?? ""] : otherNames;
  if (names.length === 0) {
    // Any other statement may narrow, assign or extend a name that it mentions.
    const shape = emptyShape();
    trace(statement, shape);
    return [...shape.mentions, ...(isJavaScript(statement) && tree.commonJsModuleIndicator ? [everyExport] : [])];
  }
  if (
    tree.isDeclarationFile ||
    statement.kind === SyntaxKind.JSTypeAliasDeclaration ||
    hasModifier(statement, SyntaxKind.ExportKeyword)
  ) {
    for (const name of names) {
      const exported = under(exportPrefix + (isDefault ? "default" : name));
      exported.mentions.add(name);
      exported.tokens.push(name);
    }
  }
  return names;
}

function exportedNames(statement: Parts, under: (name: string) => Shape): string[] {
  const { exportClause, moduleSpecifier, isTypeOnly } = statement as Parts & {
    exportClause?: Parts & { elements?: readonly Parts[] };
    moduleSpecifier?: Parts;
    isTypeOnly: boolean;
  };
  if (!exportClause?.elements) return [exportClause ? exportPrefix + exportClause.name?.text : everyExport];
  for (const element of exportClause.elements) {
    const shape = under(exportPrefix + element.name?.text);
    shape.tokens.push(`${isTypeOnly} ${moduleSpecifier?.text}`);
    trace(element, shape);
  }
  return [];
}

function traceImport(
  { importClause, moduleSpecifier, attributes }: ImportDeclaration,
  under: (name: string) => Shape,
): void {
  const source = `${(moduleSpecifier as Parts).text} ${importClause?.phaseModifier} ${attributes?.getText()}`;
  const named = importClause?.namedBindings;
  if (!importClause) under(globalScope).tokens.push(source);
  if (importClause?.name) under(importClause.name.text).tokens.push(source, "default");
  if (named?.kind === SyntaxKind.NamespaceImport) under(named.name.text).tokens.push(source, "*");
  else
    for (const { name, propertyName, isTypeOnly } of named?.elements ?? [])
      under(name.text).tokens.push(source, `${isTypeOnly} ${propertyName?.text}`);
}
