import { insertion, type TextEdit } from "@rie/model";
import { type ImportClause, type NamedImports, type SourceFile, SyntaxKind, skipTrivia } from "typescript/ast";
import type { Parts } from "../nodes.ts";
import { closest, nodeAt } from "./node-at.ts";

const bindingKinds = [SyntaxKind.ImportSpecifier, SyntaxKind.ExportSpecifier, SyntaxKind.ImportClause];
const statementKinds = [SyntaxKind.ImportDeclaration, SyntaxKind.ExportDeclaration];

/**
 * Marks the imported or exported names at some offsets with `type`. A statement that holds no other name is marked
 * as a whole, since `import { type A }` still loads its module. That is wanted for the specifiers that are `loaded`
 * so far, whose effects must not get lost.
 */
export function typeOnlyMarks(
  tree: SourceFile,
  offsets: readonly number[],
  loaded: ReadonlySet<string>,
  lineEnd: string,
): { names: string[]; changes: TextEdit[] } {
  const found = offsets.flatMap(
    (offset) => closest(nodeAt(tree, offset), ({ kind }) => bindingKinds.includes(kind)) ?? [],
  );
  const marked = new Set(found);
  const statements = new Set(found.flatMap((node) => closest(node, ({ kind }) => statementKinds.includes(kind)) ?? []));
  return {
    names: [...marked].map(({ name }) => name?.text ?? ""),
    changes: [...statements].flatMap((statement) => marksIn(statement, marked, loaded, tree.text, lineEnd)),
  };
}

function marksIn(
  statement: Parts,
  marked: ReadonlySet<Parts>,
  loaded: ReadonlySet<string>,
  text: string,
  lineEnd: string,
): TextEdit[] {
  const { importClause: clause, exportClause } = statement as { importClause?: ImportClause; exportClause?: Parts };
  const list = clause?.namedBindings ?? exportClause;
  const elements = [...((list as NamedImports | undefined)?.elements ?? [])] as Parts[];
  const mustLoad = loaded.has((statement as { moduleSpecifier?: Parts }).moduleSpecifier?.text ?? "");
  const isWhole = !mustLoad && elements.length > 0 && elements.every((element) => marked.has(element));
  const inline = elements
    .filter((element) => marked.has(element))
    .map((element) => insertion(element.getStart(), "type "));
  if (!clause?.name) return isWhole && list ? [insertion(list.getStart(), "type ")] : inline;
  if (!marked.has(clause as Parts)) return inline;
  const mark = insertion(clause.getStart(), "type ");
  if (!list)
    return mustLoad ? [insertion(clause.getStart(), "{ type default as "), insertion(clause.end, " }")] : [mark];
  // `import type` takes a default or a list but not both, so the statement becomes two.
  const second = `${text.slice(clause.end, statement.end)}${lineEnd}import ${isWhole ? "type " : ""}`;
  return [mark, { start: clause.name.end, end: skipTrivia(text, list.pos), text: second }, ...(isWhole ? [] : inline)];
}
