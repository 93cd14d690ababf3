import { LineMap } from "@rie/model";
import type { Node, SourceFile } from "typescript/ast";
import { declareComponent, withComponentFirst } from "../components/declare-component.ts";
import { componentOf } from "../components/scripts-tree.ts";
import { traits } from "../language.ts";
import type { FileSyntax } from "./file-syntax.ts";
import { Walk } from "./walk/walk.ts";

/** Reads a TypeScript or JavaScript file, or the scripts of a component, in one walk. `file` is the path that its symbols will carry. */
export function readTypeScript(tree: SourceFile, file: string): FileSyntax {
  const lines = new LineMap(tree.text, traits);
  const walk = new Walk(lines);
  walk.run(tree);
  const component = componentOf(tree);
  const props = component && declareComponent(walk.symbols, tree, component);
  const declared = walk.symbols.finish(file, tree.text, lines);
  const symbols = component ? withComponentFirst(declared, component) : declared;
  const aliases = new Map([...(props ?? [])].map(([node, { key }]) => [node, key]));
  const uses = walk.uses.finish(lines);
  const declarations = new Map<Node, string>();
  for (const [node, symbol] of walk.symbols.declarations) declarations.set(node, symbol.key);
  const imports = walk.imports.imports.sort((a, b) => a.node.pos - b.node.pos);
  const { bindings } = walk.imports;
  return {
    lines,
    symbols,
    declarations,
    aliases,
    forwards: walk.uses.forwards,
    imports,
    bindings,
    uses,
    jsx: walk.jsx,
  };
}
