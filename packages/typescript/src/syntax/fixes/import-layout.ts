import {
  getLeadingCommentRanges,
  getTrailingCommentRanges,
  type ImportDeclaration,
  type NamedImports,
  type SourceFile,
  SyntaxKind,
} from "typescript/ast";
import { findIn, hasModifier, type Parts } from "../nodes.ts";
import { type Range, rangeOf } from "./node-at.ts";

export interface ImportStatement {
  readonly specifier: string;
  readonly isTypeOnly: boolean;
  readonly defaultName: Range | undefined;
  /** The braces, with what is in them. */
  readonly list: (Range & { readonly names: readonly Range[] }) | undefined;
  readonly isNamespace: boolean;
}

/** An import at the top of a file, with its comments. */
export interface HeadImport extends Range {
  readonly specifier: string;
}

/** How a file writes its imports. What it gives no example of is absent. */
export interface ImportLayout {
  readonly statements: readonly ImportStatement[];
  /** Those at the top whose order is free: below the last one that only loads a module. */
  readonly movable: readonly HeadImport[];
  /** The end of the last import or directive, with a comment on its line. */
  readonly after: { readonly offset: number; readonly isImport: boolean } | undefined;
  /** Where the code starts, below a shebang and the comments that belong to the file. */
  readonly top: number;
  readonly isModule: boolean;
  readonly quote: string | undefined;
  readonly semicolons: boolean | undefined;
}

export function importLayout(tree: SourceFile): ImportLayout {
  const all = [...tree.statements] as Parts[];
  const imports = all.filter(({ kind }) => kind === SyntaxKind.ImportDeclaration) as ImportDeclaration[];
  // A new import belongs with those at the top: compiled to `require`, a later one would run too late.
  const firstCode = all.findIndex(
    (node) => !isImport(node) && !isDirective(node) && node.kind !== SyntaxKind.ExportDeclaration,
  );
  const head = firstCode < 0 ? all : all.slice(0, firstCode);
  const last = head.findLast(isImport) ?? head.findLast(isDirective);
  const quoted =
    imports[0]?.moduleSpecifier ??
    findIn(tree, ({ kind, parent }) => kind === SyntaxKind.StringLiteral && parent.kind !== SyntaxKind.JsxAttribute);
  const terminated = imports[0] ?? findIn(tree, ({ kind }) => terminatedKinds.includes(kind));
  const top = topOf(tree);
  const endOf = ({ end }: Parts): number => getTrailingCommentRanges(tree.text, end)?.at(-1)?.end ?? end;
  const atTop = head.filter(isImport) as ImportDeclaration[];
  return {
    statements: imports.flatMap(statementOf),
    movable: atTop.slice(atTop.findLastIndex(({ importClause }) => !importClause) + 1).map((node) => ({
      specifier: (node.moduleSpecifier as Parts).text ?? "",
      start: node === all[0] ? top : (getLeadingCommentRanges(tree.text, node.pos)?.[0]?.pos ?? node.getStart()),
      end: endOf(node),
    })),
    after: last && { offset: endOf(last), isImport: isImport(last) },
    top,
    isModule:
      imports.length > 0 ||
      all.some(
        (node) =>
          node.kind === SyntaxKind.ExportDeclaration ||
          hasModifier(node, SyntaxKind.ExportKeyword) ||
          node.kind === SyntaxKind.ExportAssignment,
      ),
    quote: quoted && tree.text[quoted.getStart()],
    semicolons: terminated && tree.text[terminated.end - 1] === ";",
  };
}

const terminatedKinds = [
  SyntaxKind.VariableStatement,
  SyntaxKind.ExpressionStatement,
  SyntaxKind.ReturnStatement,
  SyntaxKind.ThrowStatement,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.ExportDeclaration,
  SyntaxKind.PropertyDeclaration,
];

function statementOf({ importClause: clause, moduleSpecifier }: ImportDeclaration): ImportStatement[] {
  if (!clause) return [];
  const { name, namedBindings: bindings } = clause;
  const list = bindings?.kind === SyntaxKind.NamedImports ? (bindings as NamedImports) : undefined;
  return [
    {
      specifier: (moduleSpecifier as Parts).text ?? "",
      isTypeOnly: clause.phaseModifier === SyntaxKind.TypeKeyword,
      defaultName: name && rangeOf(name),
      list: list && { ...rangeOf(list), names: [...list.elements].map(rangeOf) },
      isNamespace: bindings !== undefined && !list,
    },
  ];
}

/** Comments that touch the first statement are its own, except those that work only at the top of a file. */
function topOf({ text, statements }: SourceFile): number {
  let top = statements[0]?.getStart() ?? text.length;
  for (const { pos, end } of getLeadingCommentRanges(text, 0)?.toReversed() ?? []) {
    if (/\n\s*\n/.test(text.slice(end, top)) || fileComment.test(text.slice(pos, end))) break;
    top = pos;
  }
  return top;
}

const fileComment =
  /^\/\/\/\s*<|^\/\*!|@(?:ts-check|ts-nocheck|jsx\w*|license|file\w*|module)\b|copyright|SPDX-|eslint-disable(?!-)/i;

function isImport({ kind }: Parts): boolean {
  return kind === SyntaxKind.ImportDeclaration || kind === SyntaxKind.ImportEqualsDeclaration;
}

function isDirective({ kind, expression }: Parts): boolean {
  return kind === SyntaxKind.ExpressionStatement && expression?.kind === SyntaxKind.StringLiteral;
}
