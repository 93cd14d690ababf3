import { addTo, groupBy, type ImportFact, isComponentFile, isTsFile } from "@rie/model";
import { type SourceFile, SyntaxKind } from "typescript/ast";
import type { CompilerState } from "../../compiler/state.ts";
import { takesAny } from "../../indexing/invalidation.ts";
import type { LanguageService } from "../../language-service.ts";
import { type Parts, subtree } from "../../syntax/nodes.ts";
import { changeOf, isEmpty, type ShapeChange } from "../../syntax/shape/compare-shapes.ts";
import { exportPrefix, shapesOf } from "../../syntax/shape/shapes-of.ts";
import type { Shape } from "../../syntax/shape/trace.ts";
import { textIn } from "../sources-matching.ts";

type Exports = Exclude<ShapeChange, "global">;

const bindingKinds = new Set([
  ...[SyntaxKind.ImportClause, SyntaxKind.ImportSpecifier, SyntaxKind.NamespaceImport],
  ...[SyntaxKind.ExportSpecifier, SyntaxKind.NamespaceExport],
]);

/**
 * The files in which a type can have a member, at any depth. It travels from its `homes` export by export, so a
 * barrel does not take it to every importer. Nothing, where it gets into globals. All exports of the `opaque` files count.
 */
export async function filesHolding(
  service: LanguageService,
  state: CompilerState,
  member: string,
  homes: readonly string[],
  opaque: readonly string[],
): Promise<Set<string> | undefined> {
  const holders = new Set([...homes, ...opaque]);
  const sent = new Map<string, Exports>();
  const outlines = new Map<string, Outline>();
  const through = async (file: string, seedsIn: (outline: Outline) => string[] | undefined): Promise<ShapeChange> => {
    if (isTsFile(file) && !isComponentFile(file) && !opaque.includes(file)) {
      const tree = await service.parse(file, textIn(state, file));
      const outline = outlines.get(file) ?? new Outline(tree);
      outlines.set(file, outline);
      const seeds = seedsIn(outline);
      if (seeds) return outline.exportsShowing(seeds);
    }
    return state.files.get(file)?.reach === "module" ? "all" : "global";
  };
  const across = async (fact: ImportFact, names: Exports): Promise<[string, ShapeChange]> => [
    fact.from,
    fact.form === "export-star" ? names : await through(fact.from, (outline) => outline.namesFrom(fact, names)),
  ];
  let wave = await Promise.all([
    ...opaque.map((file): [string, ShapeChange] => [file, "all"]),
    ...homes.map(
      async (file): Promise<[string, ShapeChange]> => [file, await through(file, (one) => one.namesSpelling(member))],
    ),
  ]);
  while (wave.length > 0) {
    const next: [ImportFact, Exports][] = [];
    for (const [file, change] of wave) {
      if (change === "global") return undefined;
      const fresh = unsent(sent, file, change);
      const facts = fresh ? service.importersOf(file).filter((fact) => takesAny(fact, fresh)) : [];
      for (const fact of facts) {
        holders.add(fact.from);
        if (fresh && fact.exposure !== "bodies") next.push([fact, fresh]);
      }
    }
    wave = await Promise.all(next.map(([fact, names]) => across(fact, names)));
  }
  return holders;
}

/** Those of a file's exports that have not been followed yet, which it notes as followed. */
function unsent(sent: Map<string, Exports>, file: string, names: Exports): Exports | undefined {
  const known = sent.get(file) ?? new Set<string>();
  if (known === "all") return undefined;
  sent.set(file, names === "all" ? names : new Set([...known, ...names]));
  const fresh = names === "all" ? names : new Set([...names].filter((name) => !known.has(name)));
  return isEmpty(fresh) ? undefined : fresh;
}

/** Which of a module's top-level names show in the types of which others. */
class Outline {
  readonly #shapes: ReadonlyMap<string, Shape>;
  readonly #users = new Map<string, string[]>();
  readonly #imports: ReadonlyMap<string | undefined, readonly Parts[]>;
  readonly #isModule: boolean;

  constructor(tree: SourceFile) {
    this.#shapes = shapesOf(tree);
    this.#isModule = tree.externalModuleIndicator !== undefined;
    this.#imports = groupBy(
      [...tree.statements] as (Parts & { moduleSpecifier?: Parts })[],
      (one) => one.moduleSpecifier?.text,
    );
    for (const [user, { mentions, inferred }] of this.#shapes)
      for (const name of [...mentions, ...inferred.flatMap((body) => [...body.mentions])])
        addTo(this.#users, name, user);
  }

  namesSpelling(word: string): string[] | undefined {
    const quoted = JSON.stringify(word);
    const spells = ({ tokens, inferred }: Shape): boolean =>
      [...tokens, ...inferred.map((body) => body.tokens)].some((token) => token.includes(quoted));
    const names = [...this.#shapes].flatMap(([name, shape]) => (spells(shape) ? name : []));
    return this.#isModule ? [word, ...names] : undefined;
  }

  /** Nothing, where the import is no statement of its own, as in `import("./a").B`. */
  namesFrom({ form, specifier }: ImportFact, taken: Exports): string[] | undefined {
    const statements = form === "import" || form === "export" ? (this.#imports.get(specifier) ?? []) : [];
    const names = statements
      .flatMap((statement) => [...subtree(statement)])
      .flatMap(({ kind, name, propertyName }) => {
        if (!name || !bindingKinds.has(kind)) return [];
        const imported = kind === SyntaxKind.ImportClause ? "default" : ((propertyName ?? name).text ?? "");
        const isWhole = kind === SyntaxKind.NamespaceImport || kind === SyntaxKind.NamespaceExport;
        const isExport = kind === SyntaxKind.ExportSpecifier || kind === SyntaxKind.NamespaceExport;
        return isWhole || taken === "all" || taken.has(imported) ? `${isExport ? exportPrefix : ""}${name.text}` : [];
      });
    return names.length > 0 ? names : undefined;
  }

  exportsShowing(names: readonly string[]): ShapeChange {
    const reached = new Set(names);
    for (const name of reached) for (const user of this.#users.get(name) ?? []) reached.add(user);
    return changeOf(reached);
  }
}
