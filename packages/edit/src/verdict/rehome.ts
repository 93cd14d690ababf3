import { backendOf } from "@rie/indexer";
import { groupBy, type SymbolFact, some, symbolName } from "@rie/model";
import type { Batch } from "../plan/batch.ts";
import type { Healed } from "./heal.ts";

/** A batch with some of its faults mended. */
export interface Mended {
  readonly batch: Batch;
  readonly healed: readonly Healed[];
}

/**
 * Points imports at a symbol's new home, where a batch takes an export out of one file and declares its name in just
 * one other. `symbols` are those that have moved so, by their old names.
 */
export async function rehome(start: Batch): Promise<Mended & { readonly symbols: ReadonlySet<string> }> {
  const [gone, arrived]: [SymbolFact[], SymbolFact[]] = [[], []];
  const isOffered = ({ parent, exportedAs }: SymbolFact): boolean => parent === undefined && exportedAs.length > 0;
  for (const { before, after } of start.copy.changes()) {
    const old = [...start.index.symbolsIn(before?.file ?? "").values()].filter(isOffered);
    const now =
      after && backendOf(after.file)
        ? await (await start.refactorOf(after.file)).symbolsIn(after.file, after.text)
        : [];
    const [was, is] = [old, now].map((symbols) => new Set(symbols.map(({ name }) => name)));
    if (!after || after.file === before?.file) gone.push(...old.filter(({ name }) => !is?.has(name)));
    arrived.push(...now.filter((one) => isOffered(one) && !was?.has(one.name)));
  }
  const homes = groupBy(arrived, ({ name }) => name);
  const pairs = gone.flatMap((old) => {
    const [now, ...others] = homes.get(old.name)?.filter(({ file }) => backendOf(file) === backendOf(old.file)) ?? [];
    return now && now.name !== "default" && others.every(({ file }) => file === now.file) ? [[old, now] as const] : [];
  });
  let batch = start;
  const healed: Healed[] = [];
  for (const symbols of groupBy(pairs, ([old, now]) => `${old.file}\0${now.file}`).values()) {
    const [{ file: from }, { file: to }] = symbols[0];
    const changes = await (await batch.refactorOf(from)).followSymbols(batch.copy, { from, to, symbols });
    batch = batch.with(changes);
    const description = `Pointed the import of ${some(symbols.map(([{ name }]) => name))} at ${to}.`;
    for (const [file, own] of groupBy(changes, (change) => change.file)) {
      const start = Math.min(
        ...own.flatMap((change) => (change.kind === "edit" ? change.edits.map((edit) => edit.start) : [])),
      );
      healed.push({
        kind: "stale_import",
        file,
        description,
        code: "stale-import",
        line: batch.copy.lines(file).lineAt(start),
      });
    }
  }
  return { batch, healed, symbols: new Set(pairs.map(([old]) => symbolName(old))) };
}
