import path from "node:path";
import { exists } from "@rie/files";
import { RieError } from "@rie/model";
import { asIndexError, removeCache, SummaryStore, summariesFormat } from "@rie/store";
import type { Session } from "../../session/session.ts";

type Home = Pick<Session, "root" | "stateDirectory">;

const day = 24 * 60 * 60_000;

/** Removes the summaries that were not used for `days`, and those of files that are gone. Returns how many. */
export function pruneSummaries(home: Home, days: number, now = Date.now()): number {
  return removeSummaries(home, (file, usedAt) => usedAt < now - days * day || !exists(`${home.root}/${file}`));
}

/** Returns how many it removed. It makes no cache where there is none. */
export function removeSummaries(home: Home, goes: (file: string, usedAt: number) => boolean): number {
  const directory = home.stateDirectory.find();
  if (directory === undefined || !exists(cacheFile(directory))) return 0;
  return withSummaries(home, (store) => {
    const files = store.entries().flatMap(({ file, usedAt }) => (goes(file, usedAt) ? file : []));
    store.remove(files);
    return files.length;
  });
}

/** Opens the cache for one piece of work. A damaged one is replaced, and the work done again. */
export function withSummaries<Summary, T>(home: Home, work: (store: SummaryStore<Summary>) => T): T {
  const file = cacheFile(home.stateDirectory.ensure());
  for (let attempt = 1; ; attempt++) {
    let store: SummaryStore<Summary> | undefined;
    try {
      store = new SummaryStore(file);
      return work(store);
    } catch (caught) {
      const error = asIndexError(caught, file);
      if (attempt > 1 || !(error instanceof RieError) || error.code !== "index_damaged") throw error;
    } finally {
      store?.close();
    }
    removeCache(file);
  }
}

function cacheFile(directory: string): string {
  return path.join(directory, `summaries-v${summariesFormat}.db`);
}
