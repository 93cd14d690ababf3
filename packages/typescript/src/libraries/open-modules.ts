import { isBuiltin } from "node:module";
import { asStrings, type Json, join } from "@rie/files";
import { type Node, SyntaxKind } from "typescript/ast";
import type { Symbol as CompilerSymbol } from "typescript/async";
import type { TypeScriptIndex } from "../backend.ts";
import { startCompiler } from "../compiler/start-compiler.ts";
import { compilerStateOf } from "../compiler/state-of.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { subtree } from "../syntax/nodes.ts";

export interface OpenModules {
  readonly view: ProgramView;
  /** By specifier, of those that resolve. */
  readonly modules: ReadonlyMap<string, CompilerSymbol>;
}

/** How far a package without types is followed into its own files and its dependencies. */
const deepestScript = 6;

/** A program of one file, never written, that imports some modules from a folder whose project has these options. */
export async function openModules(
  index: TypeScriptIndex,
  home: string,
  { lib, target = "esnext", moduleResolution, customConditions, resolvePackageJsonExports }: Json,
  specifiers: readonly string[],
): Promise<OpenModules> {
  const file = join(home, "rie-library.ts");
  // A package may offer a module to only one of the two forms.
  const lines = specifiers
    .map((specifier) => JSON.stringify(specifier))
    .map((quoted, at) => `import * as a${at} from ${quoted}; import b${at} = require(${quoted});`);
  const needsNode = specifiers.some((one) => isBuiltin(one));
  const text = [needsNode ? '/// <reference types="node" />' : "", ...lines].join("\n");
  const options = {
    lib,
    target,
    module: "preserve",
    moduleResolution: "bundler",
    customConditions: [...(asStrings(customConditions) ?? []), ...(moduleResolution === "bundler" ? [] : ["node"])],
    resolvePackageJsonExports,
    strict: true,
    jsx: "preserve",
    allowJs: true,
    maxNodeModuleJsDepth: deepestScript,
    types: [],
  };
  const compiler = await index.servers.get(startCompiler);
  const view = await compiler.openApart(
    { ...compilerStateOf(index), unsaved: new Map([[file, text]]) },
    { key: "library", home, options, files: [file], borrowed: [], unindexed: [] },
  );
  const tree = await view.treeOf(file);
  const literals = (tree ? [...subtree(tree)] : [])
    .filter(({ kind }) => kind === SyntaxKind.StringLiteral)
    .sort((a, b) => a.pos - b.pos) as (Node & { text: string })[];
  const symbols = await view.project.checker.getSymbolAtLocation(literals);
  const modules = new Map<string, CompilerSymbol>();
  for (const [at, { text: specifier }] of literals.entries()) {
    const symbol = symbols[at];
    if (symbol && !modules.has(specifier)) modules.set(specifier, symbol);
  }
  return { view, modules };
}
