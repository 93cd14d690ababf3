import type { ImportFact, Stage, SymbolFact } from "@rie/model";
import { type Referent, readTypeScript, type Use } from "@rie/syntax";
import type { Node, SourceFile } from "typescript/ast";
import { FileResolver, type Resolvers } from "./file-resolver.ts";
import type { Found } from "./found.ts";
import { importFact, jsxImportFact } from "./import-facts.ts";
import type { Module } from "./modules.ts";

/** A key of the same file, the checker's answer, or nothing when it has none. */
export type Answer = string | Found | undefined;

/** An indexed file whose uses still point at declarations, not at symbols. It holds on to no tree. */
export interface Draft {
  readonly file: string;
  readonly symbols: readonly SymbolFact[];
  readonly imports: readonly ImportFact[];
  readonly syntaxError: string | undefined;
  readonly declarations: ReadonlyMap<number, Answer>;
  /** Absent when only imports were asked for. */
  readonly uses: readonly (Omit<Use, "referent"> & { readonly answer: Answer })[] | undefined;
}

export async function draftFile(shared: Resolvers, file: string, tree: SourceFile, stage: Stage): Promise<Draft> {
  const syntax = readTypeScript(tree, file);
  const [errors, ...modules] = await Promise.all([
    shared.view.project.program.getSyntacticDiagnostics(tree.fileName),
    ...syntax.imports.map((entry) => shared.modules.resolve(file, entry)),
  ]);
  const resolver = new FileResolver(
    shared,
    file,
    syntax,
    new Map(syntax.imports.map((entry, index) => [entry, modules[index] as Module])),
  );
  const findAll = (referents: Iterable<Referent>): Promise<Answer[]> =>
    Promise.all(Array.from(referents, (referent) => resolver.find(referent)));
  const uses = stage === "references" ? syntax.uses : undefined;
  const [imports, implied, forwards, answers] = await Promise.all([
    Promise.all(
      syntax.imports.map((entry, index) =>
        importFact(shared, file, syntax, resolver, entry, (modules[index] as Module).target),
      ),
    ),
    jsxImportFact(shared, file, syntax),
    findAll(syntax.forwards.values()),
    findAll(uses?.map(({ referent }) => referent) ?? []),
  ]);

  const declarations = new Map<number, Answer>();
  for (const [node, key] of syntax.declarations) declarations.set(indexOf(node), key);
  for (const [index, node] of [...syntax.forwards.keys()].entries()) declarations.set(indexOf(node), forwards[index]);
  const [error] = errors;
  return {
    file,
    symbols: syntax.symbols,
    imports: [...imports, ...implied],
    syntaxError: error && `${syntax.lines.lineAt(error.pos)}: ${error.text}`,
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

/** The index under which the compiler's declaration handles name this node. */
function indexOf(node: Node): number {
  return (node as Node & { readonly index: number }).index;
}
