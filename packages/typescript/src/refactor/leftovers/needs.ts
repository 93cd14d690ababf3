import { addTo, type SymbolFact, wordAt } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import { componentOf } from "../../components/scripts-tree.ts";
import type { Parts } from "../../syntax/nodes.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";

/** Which of a file's own names something in it needs. */
export interface Needs {
  readonly isModule: boolean;
  /** The keys of the top-level declarations that no other file can see. */
  readonly locals: readonly string[];
  /** Those locals and imported names that its exports and statements use, at any distance. */
  readonly needed: ReadonlySet<string>;
}

const root = "";

/** A local that was not needed `earlier` stays, and so needs what it uses. */
export function needsOf(tree: SourceFile, earlier?: Needs): Needs {
  const { symbols, uses, imports, bindings } = readTypeScript(tree, "");
  const isModule = Boolean(tree.externalModuleIndicator);
  const hasOwnScope = isModule || earlier?.isModule || imports.length > 0 || /\bexports\b/.test(tree.text);
  const byKey = new Map(symbols.map((symbol) => [symbol.key, symbol]));
  const isLocal = ({ parent, exportedAs, decorators, modifiers }: SymbolFact): boolean =>
    parent === undefined && exportedAs.length === 0 && decorators.length === 0 && !modifiers.includes("declare");
  const locals = new Set(hasOwnScope ? symbols.filter(isLocal).map(({ key }) => key) : []);
  const topOf = (key: string | undefined): string => {
    const parent = byKey.get(key ?? root)?.parent;
    return parent === undefined ? (key ?? root) : topOf(parent);
  };

  const used = new Map<string, string[]>();
  for (const { referent, within, kind } of uses) {
    const holder = topOf(within);
    const user = locals.has(holder) && earlier?.needed.has(holder) !== false ? holder : root;
    if (referent.kind === "symbol") addTo(used, user, topOf(referent.key));
    else if (referent.kind === "import" && kind !== "import")
      addTo(used, user, (referent.binding.node as Parts).text ?? "");
  }
  const names = [...locals, ...[...bindings.keys()].map((node: Parts) => node.text ?? "")];
  const needed = new Set([root, ...names.filter((name) => isUsedUnseen(tree, name))]);
  for (const name of needed) for (const next of used.get(name) ?? []) needed.add(next);
  return { isModule, locals: [...locals], needed };
}

/** In a component's template, or as what JSX is compiled to. */
export function isUsedUnseen(tree: SourceFile, name: string): boolean {
  const component = componentOf(tree);
  if (!component) return /^(?:React|h|jsx|Fragment)$/.test(name) && /<\/|\/>/.test(tree.text);
  const { text, map } = component.mapping;
  const markup = map.scripts.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);
  // A tag or a directive may be spelled with hyphens, and a store has a `$` before it.
  return (
    markup.replaceAll("-", "").toLowerCase().includes(name.toLowerCase()) || wordAt(text, `$${name}`) !== undefined
  );
}
