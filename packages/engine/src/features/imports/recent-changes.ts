import { differencesFrom, statsOf } from "@rie/files";
import type { Index } from "@rie/indexer";
import { RieError } from "@rie/model";
import { orFailure } from "../../session/storage/state-file.ts";

const week = 7 * 24 * 3600_000;
/** A checkout writes all files within about this long. */
const checkout = 30_000;
const mostSampled = 200;

/** Whether a file was changed lately: it is not committed yet, or was written this week and after most others. */
export function recentChanges({ layout: { root }, graph }: Index): (file: string) => boolean {
  const uncommitted = new Set(uncommittedFiles(root));
  const writtenAt = (file: string): number => statsOf(`${root}/${file}`)?.mtimeMs ?? 0;
  const step = Math.ceil(graph.files.length / mostSampled);
  const times = graph.files
    .filter((_, at) => at % step === 0)
    .map(writtenAt)
    .sort((a, b) => a - b);
  const since = Math.max((times[(times.length - 1) >> 1] ?? 0) + checkout, Date.now() - week);
  // Where nothing is committed, that tells no file from another.
  const telling = graph.files.some((file) => !uncommitted.has(file));
  return (file) => (telling && uncommitted.has(file)) || writtenAt(file) > since;
}

function uncommittedFiles(root: string): string[] {
  const differences = orFailure(() => differencesFrom(root, "HEAD"));
  // Without git, the files' times must do.
  return differences instanceof RieError ? [] : differences.map(({ file }) => file);
}
