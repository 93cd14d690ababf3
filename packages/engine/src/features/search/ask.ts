import path from "node:path";
import { type Index, isMiss, type Miss, resolveScope } from "@rie/indexer";
import { isInside, toSlashes } from "@rie/model";
import { type Corpus, corpusOf, parseQuery, queryNotes, type Ranking, rank, updateSearchRows } from "@rie/search";
import type { Session } from "../../session/session.ts";

export interface Question {
  readonly text: string;
  readonly scope: string | undefined;
  readonly stage: "imports" | "references";
}

/** Ranks the repository's symbols for some text. */
export async function ask(
  session: Session,
  { text, scope, stage }: Question,
): Promise<{ corpus: Corpus; ranking: Ranking } | Miss> {
  const index = await session.index(stage);
  const corpus = await corpusOf(index, session.signal);
  const inScope = scopeOf(corpus, scope);
  if (isMiss(inScope)) return inScope;
  const query = parseQuery(corpus, text);
  for (const note of queryNotes(query)) session.notes.add(note);
  const ranking = rank(corpus, query, inScope);
  const embeddings = query.concepts.length > 0 ? await session.embeddings() : undefined;
  return { corpus, ranking: (await embeddings?.refine(corpus, ranking, inScope, session.notes)) ?? ranking };
}

/** A folder may hold nothing but files that no parser reads. */
function scopeOf({ index, foreign }: Corpus, scope: string | undefined): ((file: string) => boolean) | Miss {
  const folder = path.posix.join(toSlashes(scope ?? ""), ".").replace(/\/$/, "");
  const isInFolder = (file: string): boolean => isInside(file, folder);
  return [...foreign].some(isInFolder) ? isInFolder : resolveScope(index, scope);
}

/** Brings all that a search needs up to date, so that no question has to wait. */
export async function prepareSearch(session: Session, index: Index): Promise<void> {
  const { signal, notes } = session;
  await updateSearchRows(index, signal);
  const onProgress = (done: number, total: number): void => session.onProgress({ phase: "embeddings", done, total });
  await (await session.embeddings())?.complete(await corpusOf(index, signal), signal, onProgress, notes);
}
