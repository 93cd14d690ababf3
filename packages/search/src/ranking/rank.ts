import { compareText } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import type { Query } from "../terms/query.ts";
import { isStopWord, nameTerms, termsOf } from "../terms/terms.ts";
import { Closeness, type Phrase } from "./closeness.ts";
import { Matches } from "./matches.ts";
import { filePrior, kindPrior } from "./priors.ts";

export interface Hit {
  readonly row: SearchRow;
  score: number;
}

export interface Ranking {
  readonly query: Query;
  /** Every row that matches, best first. */
  readonly hits: Hit[];
  /** The rows with a string that holds a long part of the query word for word. */
  readonly quotes: ReadonlyMap<SearchRow, Phrase>;
  /** How many rows an embedding found to be much like the query. */
  readonly alike: number;
  readonly matches: Matches;
  readonly closeness: Closeness;
}

/** Beside 1 for a row's own matches. */
const weights = { file: 0.2, name: 0.3, owner: 0.15, window: 0.4, quotedWord: 3, commentWord: 0.6 };

/** How many of the best rows get a look at their name, and at their text. */
const secondLook = 400;
const thirdLook = 80;

/** Ranks by keywords: BM25F over all rows, then closer looks at the best. */
export function rank(corpus: Corpus, query: Query, inScope: (file: string) => boolean): Ranking {
  const named = new Set(query.mentions.flatMap(({ rows }) => rows));
  const matches = new Matches(corpus, query);
  const closeness = new Closeness(corpus, query);
  const ofFile = filePrior(corpus, query);
  const prior = (row: SearchRow): number => ofFile(row.file) * kindPrior(row);
  const whole = Math.max(
    1,
    query.concepts.reduce((sum, { weight }) => sum + weight, 0),
  );

  const hits = [...new Set([...matches.rows, ...named])]
    .filter(({ file }) => inScope(file))
    .map((row): Hit => {
      const own = matches.weigh(matches.ofRow(row));
      const around = Math.min(own * 3, matches.weigh(matches.ofFile(row.file)));
      return { row, score: (own + weights.file * around + (named.has(row) ? whole : 0)) * prior(row) };
    });
  const best = hits.sort(byScore).splice(0, secondLook);
  for (const hit of best)
    hit.score +=
      (weights.name * nameFit(query, hit.row.name) + weights.owner * nameFit(query, ownerOf(hit.row))) * prior(hit.row);
  const quotes = new Map<SearchRow, Phrase>();
  for (const hit of best.sort(byScore).slice(0, thirdLook)) {
    const phrase = closeness.longestPhrase(hit.row);
    const verbatim = Math.max(0, phrase.words - 2) * (phrase.quoted ? weights.quotedWord : weights.commentWord);
    hit.score += (weights.window * closeness.bestWindow(hit.row) + verbatim) * prior(hit.row);
    if (phrase.quoted && phrase.words >= 4) quotes.set(hit.row, phrase);
  }
  return { query, hits: best.sort(byScore).concat(hits), quotes, alike: 0, matches, closeness };
}

export function byScore(a: Hit, b: Hit): number {
  return b.score - a.score || compareText(a.row.file, b.row.file) || compareText(a.row.key, b.row.key);
}

/** A name that says nothing but what the query says is a better sign than one that also says other things. */
function nameFit({ concepts, spelling }: Query, name: string): number {
  const terms = new Set(isStopWord(name.toLowerCase()) ? nameTerms(name) : termsOf(name));
  let weight = 0;
  let covered = 0;
  for (const term of terms) {
    const earned = concepts.reduce(
      (most, concept) => Math.max(most, concept.weight * (concept.terms.get(term) ?? 0)),
      0,
    );
    weight += earned;
    if (earned > 0) covered++;
  }
  const spelledOut = terms.size > 1 && spelling.includes([...terms].join(" "));
  return weight * (covered / Math.max(1, terms.size)) * (spelledOut ? 1.6 : 1);
}

function ownerOf({ key, name }: SearchRow): string {
  return key.slice(0, Math.max(0, key.lastIndexOf(`.${name}`)));
}
