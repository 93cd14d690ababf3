import type { Index } from "@rie/indexer";
import { reExportsOf } from "@rie/indexer";
import { count, isSourceFile, type SymbolFact, some, wordAt } from "@rie/model";
import type { ComponentFile } from "./component-file.ts";

/** With these, a component uses a function without importing it. */
const autoImporters = ["nuxt", "unplugin-auto-import"];

/** The components that may use a symbol: they import a file that offers it, and spell its name. */
export function componentsUsing(index: Index, components: readonly ComponentFile[], symbol: SymbolFact): string[] {
  if (components.length === 0 || !isSourceFile(symbol.file)) return [];
  const offers = [...reExportsOf(index, symbol).set(symbol.file, new Set(symbol.exportedAs))];
  const importsIt = ({ text, imported }: ComponentFile): boolean =>
    offers.some(
      ([file, names]) => imported.has(file) && [...names].some((name) => name === "default" || spells(text, name)),
    );
  // A member is reached through a value, which may come from anywhere.
  const needsNoImport =
    symbol.parent !== undefined ||
    (symbol.exportedAs.length > 0 && autoImporters.some((name) => index.layout.dependencies.has(name)));
  return components
    .filter((component) => importsIt(component) || (needsNoImport && spells(component.text, symbol.name)))
    .map(({ file }) => file);
}

/** The components that may import one of some files. */
export function componentsImporting(components: readonly ComponentFile[], files: Iterable<string>): string[] {
  const wanted = new Set(files);
  return components.filter(({ imported }) => [...imported].some((file) => wanted.has(file))).map(({ file }) => file);
}

/** `deed` goes on from "may", as "use it" does. */
export function componentNote(files: readonly string[], deed: string): string[] {
  return files.length === 0 ? [] : [`${count(files.length, "unindexed file")} may ${deed}: ${some(files, 5)}.`];
}

function spells(text: string, name: string): boolean {
  // Svelte reads a store as `$name`.
  return (wordAt(text, name) ?? wordAt(text, `$${name}`)) !== undefined;
}
