import { isAbsent, readSource, type Source, stampOf } from "@rie/files";
import type { FileRecord, Reach } from "@rie/model";
import { backendOf } from "../backends.ts";
import type { Layout } from "../layout.ts";

/** How the sources on disk differ from the index. */
export interface DiskChanges {
  readonly changed: ReadonlyMap<string, Source & { readonly reach: Reach }>;
  readonly removed: readonly string[];
  /** The stamp to store, for each file whose stored one is not that. */
  readonly stamps: ReadonlyMap<string, string>;
  /** Every stamp as it was seen, to tell later whether a file changed while a backend read it. */
  readonly seen: ReadonlyMap<string, string>;
}

/** As git does: believe a matching stamp, and hash the file when its stamp differs or is too recent. */
export function diskChanges(
  layout: Layout,
  records: ReadonlyMap<string, FileRecord>,
  maxFileBytes: number,
): DiskChanges {
  const changed = new Map<string, Source & { reach: Reach }>();
  const stamps = new Map<string, string>();
  const seen = new Map<string, string>();
  for (const file of layout.sources) {
    const path = `${layout.root}/${file}`;
    const stamp = stampOf(path);
    const record = records.get(file);
    // A skipped file may be let in by a higher limit, and another shut out by a lower one.
    const believed = record?.stamp === stamp.value && record.skipped === undefined && stamp.size <= maxFileBytes;
    if (!believed) {
      const source = isAbsent(stamp) ? undefined : readSource(path, stamp, maxFileBytes);
      if (!source) continue;
      if (source.hash !== record?.hash)
        changed.set(file, { ...source, reach: backendOf(file)?.reachOf?.(file, source.text) ?? "module" });
      const storable = stamp.trusted ? stamp.value : "";
      if (storable !== record?.stamp) stamps.set(file, storable);
    }
    seen.set(file, stamp.value);
  }
  return { changed, removed: [...records.keys()].filter((file) => !seen.has(file)), stamps, seen };
}

/** The files that were written or removed since they were compared. */
export function changedSince({ root }: Layout, { seen }: DiskChanges): string[] {
  return [...seen].filter(([file, stamp]) => stampOf(`${root}/${file}`).value !== stamp).map(([file]) => file);
}
