import ts from "@typescript/typescript6";
import { relativeTo } from "../repository/paths.ts";

export interface UsedDeclaration {
  file: string;
  /** That of the name, from 1. */
  line: number;
  /** `default` for a default export without a name, and the path for a module. */
  name: string;
  /** The name of its `SyntaxKind`. */
  kind: string;
}

/** The enum's own reverse mapping gives markers such as `FirstStatement` for some kinds, so the first name wins. */
const kindNames = new Map(
  Object.entries(ts.SyntaxKind)
    .reverse()
    .map(([name, kind]) => [kind, name]),
);

export function describeDeclaration(declaration: ts.Declaration, symbol: ts.Symbol, root: string): UsedDeclaration {
  const source = declaration.getSourceFile();
  const file = relativeTo(root, source.fileName);
  const kind = kindNames.get(declaration.kind) ?? String(declaration.kind);
  if (declaration === source) return { file, line: 1, name: file, kind };
  const name = ts.getNameOfDeclaration(declaration);
  const isPlain = name !== undefined && (ts.isMemberName(name) || ts.isStringLiteralLike(name));
  return { file, line: lineOf(name ?? declaration), name: isPlain ? name.text : symbol.name, kind };
}

export function lineOf(node: ts.Node): number {
  const source = node.getSourceFile();
  return source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
}
