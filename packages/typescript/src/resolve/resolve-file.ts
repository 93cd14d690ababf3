import type { ImportFact, Stage, SymbolFact, SyntaxFault } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { Diagnostic } from "typescript/async";
import { indexOf } from "../compiler/symbol-wire.ts";
import type { Use } from "../syntax/file-syntax.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import { FileResolver } from "./file-resolver.ts";
import type { Answer } from "./found.ts";
import { importFact, jsxImportFact } from "./import-facts.ts";
import type { Module } from "./modules.ts";
import type { Resolvers } from "./resolvers.ts";

/** An indexed file whose uses still point at declarations, not at symbols. It holds on to no tree. */
export interface UnlinkedFile {
  readonly file: string;
  readonly symbols: readonly SymbolFact[];
  readonly imports: readonly ImportFact[];
  readonly syntaxError: SyntaxFault | undefined;
  readonly declarations: ReadonlyMap<number, Answer>;
  /** Absent when only imports were asked for. */
  readonly uses: readonly (Omit<Use, "referent"> & { readonly answer: Answer })[] | undefined;
}

export async function resolveFile(
  shared: Resolvers,
  file: string,
  tree: SourceFile,
  stage: Stage,
  error: Diagnostic | undefined,
): Promise<UnlinkedFile> {
  const syntax = readTypeScript(tree, file);
  const modules = await Promise.all(syntax.imports.map((entry) => shared.modules.resolve(file, entry)));
  const resolver = new FileResolver(
    shared,
    file,
    syntax,
    new Map(syntax.imports.map((entry, index) => [entry, modules[index] as Module])),
  );

  const uses = stage === "references" ? syntax.uses : undefined;
  const [imports, implied, forwards, answers] = await Promise.all([
    Promise.all(
      syntax.imports.map((entry, index) =>
        importFact(shared, file, syntax, resolver, entry, (modules[index] as Module).target),
      ),
    ),
    jsxImportFact(shared, file, syntax),
    resolver.findAll([...syntax.forwards.values()]),
    resolver.findAll(uses?.map(({ referent }) => referent) ?? []),
  ]);

  const declarations = new Map<number, Answer>();
  for (const [node, key] of syntax.declarations) declarations.set(indexOf(node), key);
  for (const [index, node] of [...syntax.forwards.keys()].entries()) declarations.set(indexOf(node), forwards[index]);

  return {
    file,
    symbols: syntax.symbols,
    imports: [...imports, ...implied],
    syntaxError: error && { line: syntax.lines.lineAt(error.pos), message: error.text },
    declarations,
    uses: uses?.map(({ name, line, column, kind, detail, within, caller, sealed }, index) => ({
      name,
      line,
      column,
      kind,
      detail,
      within,
      caller,
      sealed,
      answer: answers[index],
    })),
  };
}
