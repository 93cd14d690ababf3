// Where a declaration names another, and how an import spells what it names.
import { posix } from "node:path";
import {
  isComputedPropertyName,
  isExpressionWithTypeArguments,
  isIdentifier,
  isImportTypeNode,
  isLiteralTypeNode,
  isPropertyAccessExpression,
  isQualifiedName,
  isTypeQueryNode,
  isTypeReferenceNode,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import type { Parts } from "../syntax/nodes.ts";

export interface Mention {
  /** The type, clause or member that holds it. */
  readonly node: Node;
  /** The names of `a.b.c`. Those of `import("a").b` start with the specifier. */
  readonly parts: readonly Node[];
  readonly start: number;
  readonly isValue: boolean;
}

/** In source order. */
export function mentionsIn(declaration: Node): Mention[] {
  const found: Mention[] = [];
  const visit = (node: Node): void => {
    if (isImportTypeNode(node) && isLiteralTypeNode(node.argument)) {
      const parts = [node.argument.literal, ...partsOf(node.qualifier)];
      found.push({ node, parts, start: node.getStart() + node.getText().indexOf("import"), isValue: node.isTypeOf });
    }
    const [name, isValue] = nameIn(node);
    const parts = partsOf(name);
    if (name && parts.length > 0) found.push({ node, parts, start: name.getStart(), isValue });
    node.forEachChild(visit);
  };
  visit(declaration);
  return found.sort((a, b) => a.start - b.start);
}

function nameIn(node: Node): [name: Node | undefined, isValue: boolean] {
  if (isTypeReferenceNode(node)) return [node.typeName, false];
  if (isTypeQueryNode(node)) return [node.exprName, true];
  if (isExpressionWithTypeArguments(node))
    return [node.expression, node.parent.parent.kind === SyntaxKind.ClassDeclaration && isExtends(node.parent)];
  return [isComputedPropertyName(node) ? node.expression : (node as Parts).initializer, true];
}

function isExtends(clause: Node): boolean {
  return clause.getText().startsWith("extends");
}

function partsOf(name: Node | undefined): Node[] {
  if (name && isQualifiedName(name)) return [...partsOf(name.left), name.right];
  if (name && isPropertyAccessExpression(name)) return [...partsOf(name.expression), name.name];
  return name && isIdentifier(name) ? [name] : [];
}

/** The specifier ends before the bracket does. */
export function endOf(part: Node): number {
  const isSpecifier = part.kind === SyntaxKind.StringLiteral;
  return isSpecifier ? part.getSourceFile().text.indexOf(")", part.end) + 1 : part.end;
}

/** What an import takes from a module: a name, or `*`. */
export interface Imported {
  readonly specifier: string;
  readonly name: string;
}

/** Of an import's or an export's binding, or of the specifier in `import("a")`. It holds in any folder. */
export function importedBy(binding: Node): Imported | undefined {
  const { kind, propertyName, name } = binding as Parts;
  let statement = binding;
  while (statement.parent && ![SyntaxKind.SourceFile, SyntaxKind.ModuleBlock].includes(statement.parent.kind))
    statement = statement.parent;
  const { moduleSpecifier, moduleReference } = statement as { moduleSpecifier?: Parts; moduleReference?: Parts };
  const written = (
    kind === SyntaxKind.StringLiteral ? (binding as Parts) : (moduleSpecifier ?? moduleReference?.expression)
  )?.text;
  if (written === undefined) return undefined;
  const specifier = written.startsWith(".") ? posix.join(binding.getSourceFile().fileName, "..", written) : written;
  if (kind === SyntaxKind.ImportSpecifier || kind === SyntaxKind.ExportSpecifier)
    return { specifier, name: (propertyName ?? name)?.text ?? "" };
  return { specifier, name: kind === SyntaxKind.ImportClause ? "default" : "*" };
}
