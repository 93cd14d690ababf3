import ts from "@typescript/typescript6";
import type { Texts } from "../../projects/seeding.ts";
import type { Seeding, Use } from "./define-seeding.ts";
import { nodesIn, placeOf } from "./nodes.ts";

const kinds = ["local", "parameter", "type parameter", "alias", "member", "top-level"] as const;

export interface Renaming extends Use {
  readonly kind: (typeof kinds)[number];
  readonly file: string;
  readonly start: number;
  readonly name: string;
}

export const rename: Seeding = (sources, { number }) => renamings(sources, number);

/** The declared names of one kind, which `number` picks among those that the sources have. */
export function renamings(sources: Texts, number: number): Renaming[] {
  const names = nodesIn(sources).flatMap(({ file, node }) => {
    const kind = ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name === node && kindOf(node.parent);
    return kind ? { file, node, kind } : [];
  });
  const present = kinds.filter((kind) => names.some((one) => one.kind === kind));
  return names
    .filter(({ kind }) => kind === present[number % present.length])
    .map(({ file, node, kind }) => {
      const [symbol, old] = [[file, ...placeOf(node)].join(":"), node.getText()];
      const name = `${old}Seeded${number}`;
      return {
        target: `${symbol} ${old}`,
        edit: { op: "rename", symbol, old, name },
        kind,
        file,
        start: node.getStart(),
        name,
      };
    });
}

function kindOf(node: ts.Node): Renaming["kind"] | undefined {
  if (ts.isTypeParameterDeclaration(node)) return "type parameter";
  if (ts.isParameter(node)) return node.name.getText() === "this" ? undefined : "parameter";
  if (ts.isImportSpecifier(node) || ts.isExportSpecifier(node))
    return node.propertyName && node.name.text !== "default" ? "alias" : undefined;
  if (ts.isImportClause(node) || ts.isNamespaceImport(node)) return "alias";
  if (ts.isClassElement(node) || ts.isTypeElement(node) || ts.isEnumMember(node))
    return ts.isObjectLiteralExpression(node.parent) ? undefined : "member";
  const isVariable = ts.isVariableDeclaration(node) || ts.isBindingElement(node);
  if (!isVariable && !ts.isDeclarationStatement(node)) return undefined;
  return ts.findAncestor(node.parent, (one) => ts.isFunctionLike(one) || ts.isBlock(one)) ? "local" : "top-level";
}
