// Edits that take something out of a file and leave every other character where it was, so errors keep their places.
import { type ExportDeclaration, type Node, type SourceFile, SyntaxKind } from "typescript/ast";
import { bindingRoot } from "./declare.ts";
import type { Parts } from "./nodes.ts";
import { readTypeScript } from "./read-typescript.ts";

type Range = readonly [start: number, end: number];

/** The file without a symbol's declarations. */
export function withoutSymbol(tree: SourceFile, key: string): string {
  return asModule(
    tree,
    blank(
      tree.text,
      declarationsOf(tree, key).map((node) => removalOf(node, tree.text)),
    ),
  );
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
  for (const statement of tree.statements as Iterable<Parts>) {
    if (statement.kind === SyntaxKind.ExportAssignment && name !== undefined && statement.expression?.text === name) {
      ranges.push([statement.getStart(), statement.end]);
    }
    const { exportClause, moduleSpecifier } = statement as Node as ExportDeclaration;
    if (
      statement.kind !== SyntaxKind.ExportDeclaration ||
      moduleSpecifier ||
      exportClause?.kind !== SyntaxKind.NamedExports
    )
      continue;
    const specifiers = exportClause.elements.filter((element) => (element.propertyName ?? element.name).text === name);
    ranges.push(...specifiers.map((specifier) => removalOf(specifier, tree.text)));
  }
  return asModule(tree, blank(tree.text, ranges), stillExported);
}

function declarationsOf(tree: SourceFile, key: string): Parts[] {
  const nodes = [...readTypeScript(tree, "").declarations].flatMap(([node, other]) => (other === key ? [node] : []));
  return nodes.filter(
    (node) => !nodes.some((outer) => outer !== node && outer.pos <= node.pos && node.end <= outer.end),
  );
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

function boundNames(list: Node): string[] {
  const names: string[] = [];
  list.forEachChild((element: Parts) => {
    if (element.name) names.push(...(element.name.text === undefined ? boundNames(element.name) : [element.name.text]));
  });
  return names;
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
  return tree.externalModuleIndicator ? `${text}\nexport { ${exported.join(", ")} };\n` : text;
}
