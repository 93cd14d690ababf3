import { isMiss, type Miss, outlineOf, readerFor } from "@rie/indexer";
import { RieError, version } from "@rie/model";
import type { SummaryStore } from "@rie/store";
import type { Session } from "../../session/session.ts";
import { locateFile } from "../reading/locate.ts";
import { loadFile } from "../reading/text-file.ts";
import { opaqueSummary, type Summary, summaryOf } from "./summary.ts";
import { withSummaries } from "./summary-cache.ts";

export interface ServedSummary extends Summary {
  /** The length of the text that it stands for. 0 for a file that is only described. */
  readonly characters: number;
  readonly from_cache: boolean;
}

export interface Summaries {
  readonly summaries: ServedSummary[];
  /** The paths that name no file or several, or that are refused. */
  readonly missing: Miss[];
}

/** One bad path among several does not cost the others their summaries. */
export async function summarizeFiles(
  session: Session,
  targets: readonly string[],
  force: boolean,
): Promise<Summaries | Miss> {
  const summaries = new Map<string, ServedSummary>();
  const missing: Miss[] = [];
  for (const target of targets) {
    session.signal.throwIfAborted();
    try {
      const file = await locateFile(session, target);
      if (isMiss(file)) missing.push(file);
      else if (!summaries.has(file)) summaries.set(file, await summarizeFile(session, file, force));
    } catch (error) {
      if (targets.length === 1 || !(error instanceof RieError) || error.code !== "bad_input") throw error;
      missing.push({ target, file_indexed: false, similar_names: [], reason: `${error.message} ${error.hint}` });
    }
  }
  return (targets.length === 1 && missing[0]) || { summaries: [...summaries.values()], missing };
}

/** The file is read and hashed every time, so a cached summary is never stale. */
export async function summarizeFile(session: Session, file: string, force: boolean): Promise<ServedSummary> {
  const source = loadFile(session, file);
  if ("kind" in source) return { ...opaqueSummary(source), characters: 0, from_cache: false };
  const { sha256, text } = source;
  const { summarizer } = session.config();
  const recipe = `${version} ${readerFor(file, summarizer)}`;
  const cached = force ? undefined : inCache(session, (store) => store.use(file, sha256, recipe, Date.now()));
  const summary = cached ?? summaryOf(source, await outlineOf(session.indexer, source, summarizer));
  if (!cached) inCache(session, (store) => store.put(file, sha256, recipe, summary, Date.now()));
  return { ...summary, characters: text.length, from_cache: cached !== undefined };
}

/** A cache that cannot be used costs only time. */
function inCache<T>(session: Session, work: (store: SummaryStore<Summary>) => T): T | undefined {
  try {
    return withSummaries(session, work);
  } catch (error) {
    if (!(error instanceof RieError) || error.code !== "index_unavailable") throw error;
    session.notes.add(`Summaries are not cached. ${error.message} ${error.hint}`);
    return undefined;
  }
}
