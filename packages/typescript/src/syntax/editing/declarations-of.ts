import type { SourceFile } from "typescript/ast";
import type { Parts } from "../nodes.ts";
import { readTypeScript } from "../read-typescript.ts";

/** The nodes that declare a symbol, without the function or class that one of them holds. */
export function declarationsOf(tree: SourceFile, key: string): Parts[] {
  const nodes = [...readTypeScript(tree, "").declarations].flatMap(([node, other]) => (other === key ? [node] : []));
  return nodes.filter(
    (node) => !nodes.some((outer) => outer !== node && outer.pos <= node.pos && node.end <= outer.end),
  );
}
