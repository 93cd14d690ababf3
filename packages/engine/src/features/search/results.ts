import { type Corpus, type Ranking, rowName } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { type Paging, page } from "../../text/paging.ts";

export interface SearchResult {
  readonly file: string;
  /** `path#Owner.name`, or a path for top-level code. For a file, its best symbol. */
  readonly symbol: string;
  readonly kind: string;
  readonly line: number;
  readonly signature: string;
  /** Set for a file that no parser reads. */
  readonly reader?: "regex";
  /** The line that matches best, when that is not the signature's. */
  readonly match?: { readonly line: number; readonly text: string };
}

export interface SearchResults {
  readonly results: SearchResult[];
  readonly total: number;
}

export const defaultResults = 10;

export function searchResults(
  corpus: Corpus,
  ranking: Ranking,
  input: Paging & { in: "symbols" | "files" },
): SearchResults {
  const hits = input.in === "files" ? ranking.files : ranking.hits;
  const shown = page(hits, { ...input, limit: input.limit ?? defaultResults });
  return { results: shown.map(({ row }) => resultOf(corpus, ranking, row)), total: hits.length };
}

function resultOf(corpus: Corpus, { closeness, quotes }: Ranking, row: SearchRow): SearchResult {
  const symbol = corpus.symbol(row);
  const weights = new Map(
    Array.from(closeness.lineMatches(row), ([line, earned]) => [line, earned.reduce((a, b) => a + b)]),
  );
  let best = symbol?.line ?? 0;
  for (const [line, weight] of weights) if (weight > (weights.get(best) ?? 0)) best = line;
  best = quotes.get(row)?.line ?? best;
  return {
    file: row.file,
    symbol: rowName(row),
    kind: row.kind,
    line: symbol?.line ?? (best || 1),
    signature: symbol?.signature ?? "",
    ...(corpus.foreign.has(row.file) ? { reader: "regex" } : {}),
    ...(best === (symbol?.line ?? 0)
      ? {}
      : { match: { line: best, text: corpus.passagesIn(row.file).lineMap.excerpt(best) } }),
  };
}
