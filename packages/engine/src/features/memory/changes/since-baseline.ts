import path from "node:path";
import { exists } from "@rie/files";
import type { Index } from "@rie/indexer";
import { compareText } from "@rie/model";
import type { StateTables } from "@rie/store";
import type { Memory } from "../memory.ts";
import { type Changes, printsOf, symbolChanges } from "./symbol-changes.ts";

/** A call's changes. The first has none, since there is nothing to compare with. */
export interface BaselineChanges extends Changes {
  /** There was no baseline yet, and now there is. */
  readonly first_call: boolean;
}

const none = { changed: [], added: [], deleted: [], symbols: [] };

/** Compares the sources with the baseline. Returns the step that moves the baseline up to them. */
export function sinceBaseline({ state, scope, root }: Memory, index: Index): (tables: StateTables) => BaselineChanges {
  return state.read((tables) => {
    const known = tables.baseline.hashes(scope);
    const hashOf = (file: string): string => index.records.get(file)?.hash ?? "";
    const differing = index.graph.files.filter((file) => known.get(file) !== hashOf(file)).sort(compareText);
    const prints = new Map(
      differing.map((file) => [file, printsOf(file, index.lines(file), [...index.symbolsIn(file).values()])]),
    );
    const missing = [...known.keys()]
      .filter((file) => !index.graph.has(file) && !index.layout.outsideCone.has(file))
      .sort(compareText);
    // One that is only ignored by now is no longer followed, and one that has grown too large has changed.
    const skipped = missing.filter((file) => index.records.get(file)?.skipped !== undefined);
    const changed = differing.filter((file) => known.has(file));
    const changes: BaselineChanges = lastChanges(tables, scope)
      ? {
          first_call: false,
          changed: [...changed, ...skipped].sort(compareText),
          added: differing.filter((file) => !known.has(file)),
          deleted: missing.filter((file) => !exists(path.join(root, file))),
          symbols: changed.flatMap((file) =>
            symbolChanges(file, tables.baseline.symbols(scope, file), prints.get(file) ?? []),
          ),
        }
      : { first_call: true, ...none };
    return ({ baseline, singles }) => {
      for (const [file, symbols] of prints) baseline.put(scope, file, hashOf(file), symbols);
      for (const file of missing) baseline.remove(scope, file);
      singles.set(`changes:${scope}`, changes);
      return changes;
    };
  });
}

/** The last call's answer, which is kept because a second look would find nothing. */
export function lastChanges({ singles }: StateTables, scope: string): BaselineChanges | undefined {
  return singles.get<BaselineChanges>(`changes:${scope}`);
}
