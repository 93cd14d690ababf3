import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import type { Query } from "../terms/query.ts";

/** For each concept of a query, how strongly something matches it, from 0 to 1. */
export type Evidence = Float32Array;

/** What every row and file matches of a query. */
export class Matches {
  /** Those that match at all. */
  readonly rows: SearchRow[] = [];
  readonly #weights: readonly number[];
  readonly #slots = new Map<SearchRow, number>();
  readonly #table: Float32Array;
  readonly #files = new Map<string, Evidence>();

  constructor(corpus: Corpus, { concepts }: Query) {
    const width = concepts.length;
    this.#weights = concepts.map(({ weight }) => weight);
    this.#table = new Float32Array(width * (corpus.rows.length + 1));
    for (const [concept, { terms }] of concepts.entries()) {
      for (const [term, share] of terms) {
        corpus.matches(term).strengths.forEach((strength, row) => {
          let slot = this.#slots.get(row);
          if (slot === undefined) {
            slot = this.rows.push(row);
            this.#slots.set(row, slot);
          }
          const cell = slot * width + concept;
          this.#table[cell] = Math.max(this.#table[cell] as number, share * strength);
        });
      }
    }
    for (const row of this.rows) {
      const known = this.#files.get(row.file);
      this.#files.set(row.file, known ? either(known, this.ofRow(row), known) : this.ofRow(row).slice());
    }
  }

  ofRow(row: SearchRow): Evidence {
    const start = (this.#slots.get(row) ?? 0) * this.#weights.length;
    return this.#table.subarray(start, start + this.#weights.length);
  }

  /** The strongest match of any row there. */
  ofFile(file: string): Evidence {
    return this.#files.get(file) ?? this.#table.subarray(0, this.#weights.length);
  }

  weigh(evidence: Evidence): number {
    let sum = 0;
    for (let concept = 0; concept < evidence.length; concept++)
      sum += (evidence[concept] as number) * (this.#weights[concept] as number);
    return sum;
  }
}

/** What two things match together. */
export function either(a: Evidence, b: Evidence, into: Evidence = new Float32Array(a.length)): Evidence {
  for (let concept = 0; concept < a.length; concept++)
    into[concept] = Math.max(a[concept] as number, b[concept] as number);
  return into;
}
