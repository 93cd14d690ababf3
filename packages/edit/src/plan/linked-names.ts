import { factsWith, linksIn } from "@rie/indexer/links";
import { type FileEdit, groupBy, isRefusal, type Link, type SymbolFact } from "@rie/model";
import type { Batch } from "./batch.ts";

/** Gives a new name to the texts that ask a file for a symbol, as `"shop.auth.Backend"` does. */
export function renameInLinks(batch: Batch, symbol: SymbolFact, name: string): FileEdit[] {
  const { copy } = batch;
  return [...groupBy(linksNaming(batch, symbol), ({ from }) => from)].flatMap(([from, own]): FileEdit[] => {
    const file = copy.open(from);
    if (isRefusal(file)) return [];
    const starts = [...new Set(own.flatMap(({ nameAt }) => nameAt ?? []))];
    const edits = starts
      .filter((start) => copy.text(file)?.startsWith(symbol.name, start))
      .map((start) => ({ start, end: start + symbol.name.length, text: name }))
      .filter((edit) => !batch.isQuotedLater(file, copy.text(file) ?? "", edit));
    return edits.length > 0 ? [{ kind: "edit", file, edits }] : [];
  });
}

export function linksNaming({ index, copy }: Batch, symbol: SymbolFact): Link[] {
  // A module that imports the name has it too.
  const holders = new Set([symbol.file, ...index.reExportsOf(symbol).keys()]);
  for (const holder of holders)
    for (const { from, names } of index.graph.importersOf(holder)) if (names.includes(symbol.name)) holders.add(from);
  return linksIn(factsWith(index, copy.unsaved())).filter((link) => link.name === symbol.name && holders.has(link.to));
}
