// Edits that take something out of a file and leave every other character where it was, so errors keep their places.

import { type ExportDeclaration, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import { bindingRoot, boundNames, type Parts } from "../nodes.ts";
import { declarationsOf } from "./declarations-of.ts";

type Range = readonly [start: number, end: number];

/** The file without a symbol's declarations. */
export function withoutSymbol(tree: SourceFile, key: string): string {
  const ranges = declarationsOf(tree, key).map((node) => removalOf(node, tree.text));
  return asModule(tree, blank(writtenText(tree), ranges));
}

/** The file with a top-level symbol still declared, but no longer exported. */
export function withoutExport(tree: SourceFile, key: string): string {
  const ranges: Range[] = [];
  const stillExported: string[] = [];
  const declarations = declarationsOf(tree, key);
  for (const node of declarations) {
    const root = bindingRoot(node);
    const statement = root.kind === SyntaxKind.VariableDeclaration ? root.parent.parent : node;
    if (statement.parent.kind !== SyntaxKind.SourceFile || !node.name) {
      ranges.push(removalOf(node, tree.text));
      continue;
    }
    const modifiers =
      statement.modifiers?.filter(
        ({ kind }) => kind === SyntaxKind.ExportKeyword || kind === SyntaxKind.DefaultKeyword,
      ) ?? [];
    ranges.push(...modifiers.map((modifier): Range => [modifier.getStart(), modifier.end]));
    if (statement !== node && modifiers.length > 0)
      stillExported.push(...boundNames(root.parent).filter((name) => name !== node.name?.text));
  }
  const name = declarations[0]?.name?.text;
  if (name !== undefined) ranges.push(...[...tree.statements].flatMap((other) => exportsIn(other, name, tree.text)));
  return asModule(tree, blank(writtenText(tree), ranges), stillExported);
}

/** Where `export default name` or `export { name }` hands on a name of the file. */
function exportsIn(statement: Parts, name: string, text: string): Range[] {
  if (statement.kind === SyntaxKind.ExportAssignment)
    return statement.expression?.text === name ? [[statement.getStart(), statement.end]] : [];
  if (statement.kind !== SyntaxKind.ExportDeclaration) return [];
  const { exportClause, moduleSpecifier } = statement as Node as ExportDeclaration;
  if (moduleSpecifier || exportClause?.kind !== SyntaxKind.NamedExports) return [];
  const specifiers = exportClause.elements.filter((element) => (element.propertyName ?? element.name).text === name);
  return specifiers.map((specifier) => removalOf(specifier, text));
}

/** A lone declarator takes its statement along, and an item of a list its comma. */
function removalOf(node: Parts, text: string): Range {
  const siblings =
    node.kind === SyntaxKind.VariableDeclaration
      ? (node.parent as { declarations?: readonly Node[] }).declarations
      : undefined;
  if (siblings?.length === 1) return [node.parent.parent.getStart(), node.parent.parent.end];
  const comma = /^\s*,/.exec(text.slice(node.end, node.end + 200));
  return [siblings && !comma ? node.pos - 1 : node.getStart(), node.end + (comma?.[0].length ?? 0)];
}

function writtenText(tree: SourceFile): string {
  return componentOf(tree)?.mapping.text ?? tree.text;
}

function blank(text: string, ranges: readonly Range[]): string {
  return ranges.reduce(
    (result, [start, end]) =>
      result.slice(0, start) + result.slice(start, end).replace(/[^\r\n]/g, " ") + result.slice(end),
    text,
  );
}

/** Without its last export a module would become a script, which is another change. */
function asModule(tree: SourceFile, text: string, exported: readonly string[] = []): string {
  return tree.externalModuleIndicator && !componentOf(tree) ? `${text}\nexport { ${exported.join(", ")} };\n` : text;
}
