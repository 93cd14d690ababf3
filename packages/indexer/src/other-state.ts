import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { hashOf, readSource, type Source, stampOf } from "@rie/files";
import type { UnsavedFiles } from "@rie/model";
import { lockfiles } from "@rie/typescript";
import { backendOf } from "./backends.ts";
import type { Call } from "./fresh-index.ts";
import { Index } from "./index-view.ts";
import type { Layout } from "./layout.ts";
import type { DiskChanges } from "./update/disk-changes.ts";
import { LoadedIndex } from "./update/loaded-index.ts";
import { Update } from "./update/update.ts";

/**
 * Lends the index as it would be with other texts for some files, such as those at a git ref. It is an ordinary update
 * that is rolled back, so only what those files outdate is redone. `index` must be complete, and unused meanwhile.
 */
export async function withIndexOf<T>(
  index: Index,
  texts: UnsavedFiles,
  { signal, onProgress }: Call,
  work: (other: Index) => Promise<T>,
): Promise<T> {
  const { store, servers } = index;
  // Both states share what is installed now, which a lockfile stands for, and leave out the same files.
  const isShared = (file: string): boolean =>
    lockfiles.includes(posix.basename(file)) || index.records.get(file)?.skipped !== undefined;
  const unsaved = new Map([...texts].filter(([file]) => !isShared(file)));
  if (unsaved.size === 0) return work(index);
  const layout = await index.layout.withUnsaved(unsaved);
  const isEnvironmentNew = layout.environment !== index.layout.environment;
  const environment = isEnvironmentNew ? randomUUID() : index.environment;
  return store.tentatively(async () => {
    const loaded = new LoadedIndex(store);
    const update = await Update.start(loaded, { layout, environment, servers, signal, onProgress, unsaved });
    await update.apply(changesTo(layout, index, unsaved), isEnvironmentNew);
    await update.index("references");
    return work(new Index({ ...update.state }, []));
  });
}

function changesTo(layout: Layout, { records }: Index, unsaved: UnsavedFiles): DiskChanges {
  const sourceAt = (file: string): Source | undefined => {
    const [text, path] = [unsaved.get(file), `${layout.root}/${file}`];
    if (text !== undefined) return { text, hash: hashOf(text), skipped: undefined };
    // Other settings can make a source of a file that is none now.
    return records.has(file) ? undefined : readSource(path, stampOf(path), Number.POSITIVE_INFINITY);
  };
  const changed = layout.sources.flatMap((file) => {
    const source = sourceAt(file);
    if (!source) return [];
    return [[file, { ...source, reach: backendOf(file)?.reachOf?.(file, source.text) ?? "module" }] as const];
  });
  const sources = new Set(layout.sources);
  const removed = [...records.keys()].filter((file) => !sources.has(file));
  return { changed: new Map(changed), removed, stamps: new Map(), seen: new Map() };
}
