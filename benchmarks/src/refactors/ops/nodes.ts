import ts from "@typescript/typescript6";
import { codeRange } from "../../projects/declarations.ts";
import type { Texts } from "../../projects/seeding.ts";

export interface Found {
  readonly file: string;
  readonly node: ts.Node;
}

const parsed = new Map<string, { readonly text: string; readonly nodes: Found[] }>();

/** All nodes of some sources, and of a component its first script. Every use asks anew, so the last trees are kept. */
export function nodesIn(sources: Texts): Found[] {
  return [...sources].flatMap(([file, text]) => {
    const known = parsed.get(file);
    if (known?.text === text) return known.nodes;
    const { start = 0, end = 0 } = file.endsWith(".py") ? {} : (codeRange(file, text) ?? {});
    const code = text.slice(0, start).replace(/[^\n]/g, " ") + text.slice(start, end);
    const nodes: Found[] = [{ file, node: ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true) }];
    for (const { node } of nodes) node.forEachChild((child) => void nodes.push({ file, node: child }));
    parsed.set(file, { text, nodes });
    return nodes;
  });
}

/** Line and column, from 1. */
export function placeOf(node: ts.Node): [line: number, column: number] {
  const { line, character } = node.getSourceFile().getLineAndCharacterOfPosition(node.getStart());
  return [line + 1, character + 1];
}
