import { type Index, perFile } from "@rie/indexer";
import { compareText, memoize, type SymbolFact } from "@rie/model";
import type { SearchField, SearchRow } from "@rie/store";
import { type Passages, passagesOf } from "./passages.ts";

/** How strongly each row that holds a term does so, from 0 to 1, and how rare the term is. */
export interface TermMatches {
  readonly rarity: number;
  /** The share of those rows that have it in their code, and not only in comments. */
  readonly inCode: number;
  readonly strengths: ReadonlyMap<SearchRow, number>;
}

const fieldWeights: Record<SearchField, number> = {
  name: 3,
  owner: 1.2,
  path: 0.8,
  purpose: 2,
  comments: 1.25,
  code: 1,
};
// BM25's k1 and b, and the length of a usual body in terms.
const saturation = 0.9;
const lengthWeight = 0.3;
const usualLength = 60;
/** A path or an owner repeats its terms in every row under it, which makes them less common than they look. */
const inheritedShare = 0.3;
const mostKeptTerms = 2000;

/** As results name it. */
export function rowName({ file, key }: SearchRow): string {
  return key === "" ? file : `${file}#${key}`;
}

/** The search rows of one state of the index. */
export class Corpus {
  readonly index: Index;
  /** By file and key. */
  readonly rows: readonly SearchRow[];
  readonly generated: ReadonlySet<string>;
  /** The files that no parser reads. Patterns find their symbols, and may miss or misjudge some. */
  readonly foreign: ReadonlySet<string>;
  readonly versions: ReadonlyMap<string, string>;
  readonly #byId: ReadonlyMap<number, SearchRow>;
  readonly #byName: ReadonlyMap<string, SearchRow>;

  constructor(index: Index) {
    const { search } = index.store;
    this.index = index;
    this.rows = search.rows().sort((a, b) => compareText(a.file, b.file) || compareText(a.key, b.key));
    const files = search.files();
    this.generated = new Set(files.flatMap(({ file, generated }) => (generated ? [file] : [])));
    this.foreign = new Set(files.flatMap(({ file, hasSource }) => (hasSource ? [file] : [])));
    this.versions = new Map(files.map(({ file, version }) => [file, version]));
    this.#byId = new Map(this.rows.map((row) => [row.id, row]));
    this.#byName = new Map(this.rows.map((row) => [`${row.file}#${row.key}`, row]));
  }

  row({ file, key }: { readonly file: string; readonly key: string }): SearchRow | undefined {
    return this.#byName.get(`${file}#${key}`);
  }

  readonly passagesIn = perFile((file): Passages => {
    const { store } = this.index;
    return passagesOf(store, file, this.foreign.has(file) ? store.search.source(file) : undefined);
  });

  symbol({ file, key }: SearchRow): SymbolFact | undefined {
    return this.foreign.has(file) ? this.passagesIn(file).byKey.get(key)?.symbol : this.index.symbol({ file, key });
  }

  /** BM25F. FTS5's own `bm25()` will not do: its fixed length normalisation buries the long bodies that hold the logic. */
  readonly matches = memoize((term): TermMatches => {
    const strengths = new Map<SearchRow, number>();
    const holders = new Set<SearchRow>();
    let coded = 0;
    for (const [id, field, count] of this.index.store.search.postings(term)) {
      const row = this.#byId.get(id) as SearchRow;
      const length = field === "code" || field === "comments" ? row[field] : usualLength;
      const weight = (fieldWeights[field] * count) / (1 - lengthWeight + (lengthWeight * length) / usualLength);
      strengths.set(row, (strengths.get(row) ?? 0) + weight);
      if (field !== "path" && field !== "owner") holders.add(row);
      if (field === "code") coded++;
    }
    for (const [row, weight] of strengths) strengths.set(row, weight / (weight + saturation));
    return {
      rarity: this.#rarityOf(Math.max(holders.size, strengths.size * inheritedShare)),
      strengths,
      inCode: coded / Math.max(1, holders.size),
    };
  }, mostKeptTerms);

  /** Of a term that so many rows hold. */
  #rarityOf(holders: number): number {
    return Math.log(1 + (this.rows.length - holders + 0.5) / (holders + 0.5));
  }
}
