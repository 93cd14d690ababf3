import { compareText, groupBy } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import type { Query } from "../terms/query.ts";
import { isStopWord, nameTerms, termsOf } from "../terms/terms.ts";
import { Closeness, type Phrase } from "./closeness.ts";
import { fileScores, type RowEvidence } from "./files.ts";
import { Matches } from "./matches.ts";
import { filePrior, kindPrior } from "./priors.ts";

export interface Hit {
  readonly row: SearchRow;
  score: number;
}

export interface Ranking {
  readonly query: Query;
  /** Every row that matches, best first. */
  readonly hits: readonly Hit[];
  /** The best row of each file, with the score of the file, best first. */
  readonly files: readonly Hit[];
  /** The rows with a string that holds a long part of the query word for word. */
  readonly quotes: ReadonlyMap<SearchRow, Phrase>;
  /** How many rows an embedding found to be much like the query. */
  readonly alike: number;
  readonly matches: Matches;
  readonly closeness: Closeness;
}

/** Beside 1 for a row's own matches. */
const weights = { file: 0.2, name: 0.3, window: 0.4, quotedWord: 3, commentWord: 0.6, mention: 0.25 };
/** A run of words is no chance from the first length on, and surely a quotation from the second. */
const quotation = { least: 4, sure: 11, inComment: 0.4 };

/** How many of the best rows get a look at their name, and at their text. */
const secondLook = 400;
const thirdLook = 80;

/** Ranks by keywords: BM25F over all rows, closer looks at the best, and then each file by all that it holds. */
export function rank(corpus: Corpus, query: Query, inScope: (file: string) => boolean): Ranking {
  const matches = new Matches(corpus, query);
  const closeness = new Closeness(corpus, query);
  const ofFile = filePrior(corpus, query);
  const mentioned = mentionBonuses(query, matches);
  const hits = [...new Set([...matches.rows, ...mentioned.keys()])]
    .filter(({ file }) => inScope(file))
    .map((row): Hit & RowEvidence => {
      const own = matches.weigh(matches.ofRow(row));
      const around = Math.min(own * 3, matches.weigh(matches.ofFile(row.file)));
      const score = (own + weights.file * around + (mentioned.get(row) ?? 0)) * kindPrior(row) * ofFile(row.file);
      return { row, score, words: own * kindPrior(row), quoted: 0 };
    });
  const raise = (hit: Hit & RowEvidence, words: number, verbatim = 0): void => {
    hit.words += words * kindPrior(hit.row);
    hit.score += (words + verbatim) * kindPrior(hit.row) * ofFile(hit.row.file);
  };
  const best = hits.sort(byScore).slice(0, secondLook);
  for (const hit of best) raise(hit, weights.name * nameFit(query, hit.row.name));
  const quotes = new Map<SearchRow, Phrase>();
  for (const hit of best.sort(byScore).slice(0, thirdLook)) {
    const phrase = closeness.longestPhrase(hit.row);
    const words = Math.min(quotation.sure, phrase.words);
    const verbatim = Math.max(0, words - 2) * (phrase.quoted ? weights.quotedWord : weights.commentWord);
    raise(hit, weights.window * closeness.bestWindow(hit.row), verbatim);
    if (words < quotation.least) continue;
    const sureness = (words - quotation.least + 1) / (quotation.sure - quotation.least + 1);
    hit.quoted = sureness * (phrase.quoted ? 1 : quotation.inComment);
    if (phrase.quoted) quotes.set(hit.row, phrase);
  }

  const scores = fileScores(query, hits, ofFile);
  const files = Array.from(
    groupBy(hits.sort(byScore), ({ row }) => row.file),
    ([file, [{ row }]]) => ({ row, score: scores.get(file) as number }),
  );
  return { query, hits, files: files.sort(byScore), quotes, alike: 0, matches, closeness };
}

/** What a query is about earns as much as all its words could. What it names in passing earns a part of the best match. */
function mentionBonuses({ concepts, mentions }: Query, matches: Matches): Map<SearchRow, number> {
  const whole = Math.max(
    1,
    concepts.reduce((sum, { weight }) => sum + weight, 0),
  );
  const best = matches.rows.reduce((most, row) => Math.max(most, matches.weigh(matches.ofRow(row))), 1);
  const bonuses = new Map<SearchRow, number>();
  for (const { rows, isAsked, weight } of mentions) {
    const bonus = isAsked ? whole : (weights.mention * weight * best) / Math.sqrt(rows.length);
    for (const row of rows) bonuses.set(row, Math.max(bonus, bonuses.get(row) ?? 0));
  }
  return bonuses;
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
