import type { ImportFact, Stage, SymbolFact, SyntaxFault } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import { resourceFacts } from "../angular/resources.ts";
import { mappingOf } from "../components/mapping.ts";
import type { FileSyntax, Use } from "../syntax/file-syntax.ts";
import { autoImportFacts, pathFacts } from "./component-facts.ts";
import { componentAddresses, componentUses } from "./component-uses.ts";
import { FileResolver } from "./file-resolver.ts";
import { type Answer, addressIndexOf } from "./found.ts";
import { importFact, jsxImportFact } from "./import-facts.ts";
import type { Module } from "./modules.ts";
import type { Resolvers } from "./resolvers.ts";
import { tagHomes } from "./tag-homes.ts";

/** An indexed file whose uses still point at declarations, not at symbols. It holds on to no tree. */
export interface UnlinkedFile extends Resolved {
  readonly file: string;
  readonly symbols: readonly SymbolFact[];
  readonly syntaxError: SyntaxFault | undefined;
  /** What it has found in the templates that are files of their own. */
  readonly templates?: readonly Pick<UnlinkedFile, "file" | "syntaxError" | "uses">[];
}

interface Resolved {
  /** Only of a Vue component. */
  readonly tags?: ReadonlyMap<string, Answer> | undefined;
  readonly imports: readonly ImportFact[];
  readonly declarations: ReadonlyMap<number, Answer>;
  /** Absent when only imports were asked for. */
  readonly uses: readonly AnsweredUse[] | undefined;
}

export interface AnsweredUse extends Omit<Use, "referent"> {
  readonly answer: Answer;
}

export async function resolveFile(
  shared: Resolvers,
  file: string,
  tree: SourceFile,
  stage: Stage,
  syntaxError: SyntaxFault | undefined,
): Promise<UnlinkedFile> {
  const syntaxes = await shared.view.read(tree, file);
  const parts = await Promise.all(syntaxes.map((syntax, part) => resolvePart(shared, file, syntax, part, stage)));
  const symbols = syntaxes[0]?.symbols ?? [];
  const mapping = mappingOf(tree);
  if (!mapping) {
    const own = parts[0] as Resolved;
    const imports = [...own.imports, ...resourceFacts(shared.view.state.layout, file, tree)];
    return { file, symbols, syntaxError, ...own, imports };
  }
  // A script of its own runs in the browser, whenever the page asks for it.
  const imports = parts.flatMap(({ imports }, part) =>
    imports.map((fact) => (part > 0 && fact.load === "runtime" ? { ...fact, load: "lazy" as const } : fact)),
  );
  const declarations = new Map([...componentAddresses(symbols), ...parts.flatMap((part) => [...part.declarations])]);
  const { unread } = mapping.map;
  return {
    file,
    symbols,
    syntaxError:
      syntaxError ?? (unread && { line: mapping.lines.lineAt(unread.start), message: unread.reason, isUnread: true }),
    imports: [...imports, ...(await pathFacts(shared, file, mapping, imports))],
    declarations,
    uses:
      stage === "references"
        ? componentUses(
            file,
            mapping,
            symbols,
            parts.flatMap(({ uses = [] }) => uses),
            declarations,
            parts[0]?.tags ?? new Map(),
          )
        : undefined,
  };
}

async function resolvePart(
  shared: Resolvers,
  file: string,
  syntax: FileSyntax,
  part: number,
  stage: Stage,
): Promise<Resolved> {
  const modules = await Promise.all(syntax.imports.map((entry) => shared.modules.resolve(file, entry)));
  const resolver = new FileResolver(
    shared,
    file,
    syntax,
    new Map(syntax.imports.map((entry, index) => [entry, modules[index] as Module])),
  );

  const uses = stage === "references" ? syntax.uses : undefined;
  const [imports, implied, automatic, forwards, answers] = await Promise.all([
    Promise.all(
      syntax.imports.map((entry, index) =>
        importFact(shared, file, syntax, resolver, entry, (modules[index] as Module).target),
      ),
    ),
    jsxImportFact(shared, file, syntax),
    autoImportFacts(shared, file, syntax, resolver),
    resolver.findAll([...syntax.forwards.values()]),
    resolver.findAll(uses?.map(({ referent }) => referent) ?? []),
  ]);

  const declarations = new Map<number, Answer>();
  for (const [node, key] of syntax.declarations) declarations.set(addressIndexOf(node, part), key);
  for (const [index, node] of [...syntax.forwards.keys()].entries())
    declarations.set(addressIndexOf(node, part), forwards[index]);

  return {
    ...(uses && file.endsWith(".vue") && { tags: await tagHomes(file, syntax, imports, resolver) }),
    imports: [...imports, ...implied, ...automatic],
    declarations,
    uses: uses?.map(({ name, line, column, kind, detail, within, caller, sealed, isFree }, index) => ({
      name,
      line,
      column,
      kind,
      detail,
      within,
      caller,
      sealed,
      isFree,
      answer: answers[index],
    })),
  };
}
