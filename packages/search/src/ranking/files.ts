import { groupBy } from "@rie/model";
import type { SearchRow } from "@rie/store";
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
const weights = { path: 1.5, named: 0.8, quoted: 1.5 };
/** The best symbols of a file count for so much. */
const symbolShares = [1, 0.3, 0.3];

/** Scores each file by all its evidence: its best symbols, its path, and being named or quoted. */
export function fileScores(
  query: Query,
  evidence: readonly RowEvidence[],
  prior: (file: string) => number,
): Map<string, number> {
  const named = namedFiles(query);
  const ofPath = pathFit(query.concepts);
  // Words are measured against the best symbol's, so the weights hold for a query of any length.
  const best = evidence.reduce((most, { row, words }) => Math.max(most, words * Math.min(1, prior(row.file))), 0) || 1;
  const scores = new Map<string, number>();
  for (const [file, rows] of groupBy(evidence, ({ row }) => row.file)) {
    const words = rows.map((one) => one.words).sort((a, b) => b - a);
    const symbols = symbolShares.reduce((sum, share, at) => sum + share * (words[at] ?? 0), 0);
    const quoted = rows.reduce((most, one) => Math.max(most, one.quoted), 0);
    const outright = weights.named * (named.get(file) ?? 0) + weights.quoted * quoted;
    scores.set(file, ((symbols + weights.path * ofPath(file)) / best + outright) * prior(file));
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
