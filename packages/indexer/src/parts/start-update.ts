import { randomUUID } from "node:crypto";
import type { Call, FreshIndex, Setup } from "../fresh-index.ts";
import { type DiskChanges, diskChanges } from "../update/disk-changes.ts";
import type { LoadedIndex } from "../update/loaded-index.ts";
import { Update } from "../update/update.ts";

/** Enters every source into an empty index, with its hash and its place. None is indexed yet. */
export async function startUpdate(
  { servers }: FreshIndex,
  { signal, onProgress }: Call,
  { layout, maxFileBytes }: Setup,
  empty: LoadedIndex,
): Promise<{ update: Update; changes: DiskChanges }> {
  const changes = diskChanges(layout, new Map(), maxFileBytes);
  const update = await Update.start(empty, {
    layout,
    servers,
    signal,
    // Nothing tells what a running compiler has read of generated files, so it is made to read all again.
    environment: randomUUID(),
    onProgress,
  });
  await update.apply(changes, true);
  return { update, changes };
}
