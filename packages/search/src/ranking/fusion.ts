import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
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
  const { query, hits, quotes } = ranking;
  const ofFile = filePrior(corpus, query);
  const alike = likeness
    .filter(({ score }) => score > unlike)
    .map(({ row, score }) => ({ row, score: score * (ofFile(row.file) * kindPrior(row)) ** 0.3 }))
    .sort(byScore)
    .slice(0, mostAlike);
  const exact = new Set([...query.mentions.flatMap(({ rows }) => rows), ...quotes.keys()]);
  const votes = new Map<SearchRow, number>();
  for (const [place, { row }] of hits.entries())
    votes.set(row, (exact.has(row) && place < 10 ? 100 : 1) / (damping + place));
  for (const [place, { row }] of alike.entries()) votes.set(row, (votes.get(row) ?? 0) + modelVote / (damping + place));
  const order = Array.from(votes, ([row, score]) => ({ row, score })).sort(byScore);
  const scoreAt = (place: number): number =>
    Math.max(hits[place]?.score ?? 0, (hits[0]?.score ?? 1) / (2 + place / damping));
  return {
    ...ranking,
    hits: order.map(({ row }, place) => ({ row, score: scoreAt(place) })),
    alike: likeness.filter(({ score }) => score >= muchAlike).length,
  };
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
