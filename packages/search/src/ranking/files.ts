import { groupBy } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import type { Query } from "../terms/query.ts";
import { pathFit } from "./file-name.ts";

/** What a row has of a query by itself. */
export interface RowEvidence {
  readonly row: SearchRow;
  /** By its words, its name and how close they stand. */
  words: number;
  /** How surely the query quotes it, up to 1. */
  quoted: number;
}

/** Beside 1 for the file's symbols. */
const weights = { text: 0.5, path: 1.5, named: 0.5, quoted: 1.5 };
/** The best symbols of a file count for so much. */
const symbolShares = [1, 0.3, 0.3];

/** Scores each file by all its evidence: its best symbols, its text as a whole, its path, and being named or quoted. */
export function fileScores(
  corpus: Corpus,
  query: Query,
  evidence: readonly RowEvidence[],
  prior: (file: string) => number,
): Map<string, number> {
  const texts = textScores(corpus, query);
  const named = namedFiles(query);
  const ofPath = pathFit(query.concepts);
  const files = Array.from(
    groupBy(evidence, ({ row }) => row.file),
    ([file, rows]) => {
      const words = rows.map((one) => one.words).sort((a, b) => b - a);
      return {
        file,
        best: words[0] as number,
        symbols: symbolShares.reduce((sum, share, at) => sum + share * (words[at] ?? 0), 0),
        text: texts.get(file) ?? 0,
        quoted: rows.reduce((most, { quoted }) => Math.max(most, quoted), 0),
      };
    },
  );
  // Each kind of evidence is measured against the best of its kind, so the weights hold for a query of any length.
  const [best, mostText] = (["best", "text"] as const).map(
    (kind) => files.reduce((most, one) => Math.max(most, one[kind] * Math.min(1, prior(one.file))), 0) || 1,
  ) as [number, number];
  return new Map(
    files.map(({ file, symbols, text, quoted }) => {
      const words = (symbols + weights.path * ofPath(file)) / best + (weights.text * text) / mostText;
      return [file, (words + weights.named * (named.get(file) ?? 0) + weights.quoted * quoted) * prior(file)];
    }),
  );
}

/** BM25 over whole files. A word that most files have tells them apart less than it does symbols. */
function textScores(corpus: Corpus, { concepts }: Query): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { term, terms, weight } of concepts) {
    const { rarity, fileRarity } = corpus.matches(term);
    const strengths = new Map<string, number>();
    for (const [other, share] of terms)
      for (const [file, strength] of corpus.matches(other).files)
        strengths.set(file, Math.max(strengths.get(file) ?? 0, share * strength));
    for (const [file, strength] of strengths)
      scores.set(file, (scores.get(file) ?? 0) + (weight * strength * fileRarity) / rarity);
  }
  return scores;
}

/** A name that many files declare says little of each, and many names in passing say no more than one that is meant. */
function namedFiles({ mentions }: Query): Map<string, number> {
  const named = new Map<string, number>();
  for (const { rows, weight } of mentions) {
    const files = new Set(rows.map(({ file }) => file));
    for (const file of files) {
      const known = named.get(file) ?? 0;
      named.set(file, Math.max(known, Math.min(Math.max(1, weight), known + weight / Math.sqrt(files.size))));
    }
  }
  return named;
}
