import type { Verdict } from "@rie/edit";
import type { Index } from "@rie/indexer";
import { type ImportFact, ImportGraph, originsIn, type Side } from "@rie/model";

type Imports = ReadonlyMap<string, readonly ImportFact[]>;

/** The imports on both sides of a change, which the warnings about the graph share. */
export interface ImportChanges {
  /** Those of the files whose imports may have changed. */
  readonly now: Imports;
  /** Where a file was before, unless it is new. */
  originOf(file: string): string | undefined;
  /** By their origins, what some files imported before, as far as a backend can tell. */
  earlier(files: readonly string[]): Promise<Imports>;
  graphAfter(): ImportGraph;
}

export async function importChangesOf({ graph }: Index, { changeSet, reports }: Verdict): Promise<ImportChanges> {
  const { changes, onDisk } = changeSet;
  const known = reports.flatMap(({ imports }) => imports ?? []);
  const originOf = originsIn(changes);
  const importsOn = async (side: Side, wanted: readonly string[]): Promise<Imports> => {
    const files = [...new Set(wanted)];
    if (side === onDisk) return new Map(files.map((file) => [file, graph.importsOf(file)]));
    return new Map((await Promise.all(known.map((one) => one.unsaved(files)))).flatMap((found) => [...found]));
  };
  const now = await importsOn("after", [
    ...known.flatMap(({ changed }) => changed),
    ...(onDisk === "after" ? changes.flatMap(({ after }) => after?.file ?? []) : []),
  ]);
  let patched = onDisk === "after" ? graph : undefined;
  return {
    now,
    originOf,
    earlier: (files) =>
      importsOn(
        "before",
        files.flatMap((file) => originOf(file) ?? []),
      ),
    graphAfter() {
      const sources = known.flatMap((one) => [...one.sources()]);
      patched ??= new ImportGraph(new Map(sources.map((file) => [file, now.get(file) ?? graph.importsOf(file)])));
      return patched;
    },
  };
}
