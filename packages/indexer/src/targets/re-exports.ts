import type { ImportFact, SymbolFact } from "@rie/model";
import type { Index } from "../index-view.ts";

/** `importersOf` must give at least the imports of a file that may pass a name on. */
export function reExportsOf(
  index: Index,
  symbol: SymbolFact,
  importersOf: (file: string, name: string) => readonly ImportFact[],
): Map<string, Set<string>> {
  const offers = new Map<string, Set<string>>();
  const queue: [file: string, name: string][] = symbol.exportedAs.map((name) => [symbol.file, name]);
  const offer = (file: string, name: string): void => {
    const names = offers.get(file) ?? new Set();
    if (file === symbol.file || names.has(name)) return;
    offers.set(file, names.add(name));
    queue.push([file, name]);
  };
  for (const [file, name] of queue) {
    for (const { from, form, exported } of importersOf(file, name)) {
      if (form === "export-star" && name !== "default" && !exportsItself(index, from, name)) offer(from, name);
      for (const [imported, as] of exported ?? []) if (imported === name || imported === "*") offer(from, as);
    }
  }
  return offers;
}

/** Whether one of some files exports a symbol, itself or through barrels. */
export function isOfferedBy(index: Index, symbol: SymbolFact, files: ReadonlySet<string>): boolean {
  if (symbol.exportedAs.length === 0 || symbol.visibility === "unexported") return false;
  return files.has(symbol.file) || [...index.reExportsOf(symbol).keys()].some((file) => files.has(file));
}

/** A file's own export hides the one that `export *` would bring. */
function exportsItself(index: Index, file: string, name: string): boolean {
  return (
    index.graph.importsOf(file).some(({ exported }) => exported?.some(([, as]) => as === name)) ||
    [...index.symbolsIn(file).values()].some(({ exportedAs }) => exportedAs.includes(name))
  );
}
