import { isFunctionKind } from "@rie/model";
import { askedRows, byScore, type Corpus, type Matches, type Ranking } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { type Links, linksOf } from "./links.ts";

const mostRows = 2000;
const mostCandidates = 100;
/** A function with more terms is a module in disguise, and its inner functions stand for themselves. */
const longestHolder = 1500;

/** A ranking as `explore` works with it: an inner function counts for the one around it. */
export class Scores {
  readonly links: Links;
  readonly matches: Matches;
  readonly named: ReadonlySet<SearchRow>;
  /** The best rows, in order. */
  readonly order: readonly SearchRow[];
  /** The best score of a row that the question does not name. */
  readonly best: number;
  readonly #corpus: Corpus;
  readonly #scores = new Map<SearchRow, number>();

  constructor(corpus: Corpus, { hits, matches, query }: Ranking) {
    this.#corpus = corpus;
    this.links = linksOf(corpus);
    this.matches = matches;
    this.named = askedRows(query);
    for (const [position, { row, score }] of hits.slice(0, mostRows).entries()) {
      const holder = position < 2 * mostCandidates ? this.outermost(row) : row;
      this.#scores.set(holder, Math.max(this.of(holder), holder === row ? score : score * 0.9));
    }
    const sorted = Array.from(this.#scores, ([row, score]) => ({ row, score })).sort(byScore);
    this.order = sorted.slice(0, mostCandidates).map(({ row }) => row);
    this.best = sorted.find(({ row }) => !this.named.has(row))?.score || 1;
  }

  of(row: SearchRow): number {
    return this.#scores.get(row) ?? 0;
  }

  /** A named symbol's score says that it is wanted, and not that its neighbours are. */
  level(row: SearchRow): number {
    return Math.min(this.best, this.of(row));
  }

  outermost(row: SearchRow): SearchRow {
    const key = row.key.includes(".") && !this.named.has(row) ? this.#corpus.index.symbol(row)?.parent : undefined;
    const holder = key === undefined ? undefined : this.#corpus.row({ file: row.file, key });
    return holder && isFunctionKind(holder.kind) && holder.code < longestHolder ? this.outermost(holder) : row;
  }
}
