import { groupBy } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import { askedRows } from "./named.ts";
import { filePrior, kindPrior } from "./priors.ts";
import { byScore, type Hit, type Ranking } from "./rank.ts";

/** Reciprocal rank fusion's constant. A small one trusts each list's first places. */
const damping = 10;
/** Beside 1 for keywords. With an equal vote, the small model loses more answers than it adds. */
const modelVote = 0.5;
const mostAlike = 100;
/** The cosine from which a text is about the same thing, and below which it is about another. */
const muchAlike = 0.45;
const unlike = 0.2;

/**
 * Fuses a keyword ranking with rows' likeness to the query. What the query names or quotes stays in front. Each place
 * keeps the score that it had, so that what follows can weigh them as before.
 */
export function fused(corpus: Corpus, ranking: Ranking, likeness: readonly Hit[]): Ranking {
  const { query, hits, files, quotes } = ranking;
  const ofFile = filePrior(corpus, query);
  const alike = likeness
    .filter(({ score }) => score > unlike)
    .map(({ row, score }) => ({ row, score: score * (ofFile(row.file) * kindPrior(row)) ** 0.3 }))
    .sort(byScore)
    .slice(0, mostAlike);
  const exact = new Set([...askedRows(query), ...quotes.keys()]);
  return {
    ...ranking,
    hits: byVotes(hits, alike, exact, (row) => row),
    files: byVotes(files, alike, exact, ({ file }) => file),
    alike: likeness.filter(({ score }) => score >= muchAlike).length,
  };
}

/** `subjectOf` gives what a row's vote goes to. */
function byVotes(
  keywords: readonly Hit[],
  alike: readonly Hit[],
  exact: ReadonlySet<SearchRow>,
  subjectOf: (row: SearchRow) => unknown,
): Hit[] {
  const votes = new Map<unknown, Hit>();
  for (const [place, { row }] of keywords.entries())
    votes.set(subjectOf(row), { row, score: (exact.has(row) && place < 10 ? 100 : 1) / (damping + place) });
  for (const [place, [subject, [{ row }]]] of [...groupBy(alike, ({ row }) => subjectOf(row))].entries()) {
    const known = votes.get(subject) ?? { row, score: 0 };
    votes.set(subject, { row: known.row, score: known.score + modelVote / (damping + place) });
  }
  const scoreAt = (place: number): number =>
    Math.max(keywords[place]?.score ?? 0, (keywords[0]?.score ?? 1) / (2 + place / damping));
  return [...votes.values()].sort(byScore).map(({ row }, place) => ({ row, score: scoreAt(place) }));
}

export function cosine(a: Int8Array, b: Int8Array): number {
  let product = 0;
  let first = 0;
  let second = 0;
  for (let at = 0; at < a.length; at++) {
    const x = a[at] as number;
    const y = b[at] as number;
    product += x * y;
    first += x * x;
    second += y * y;
  }
  return product / (Math.sqrt(first * second) || 1);
}
