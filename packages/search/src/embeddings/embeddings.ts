import path from "node:path";
import { hashOf } from "@rie/files";
import { groupBy } from "@rie/model";
import { type SearchRow, vectorsFormat } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import { descriptionOf } from "../corpus/description.ts";
import { cosine, fused } from "../ranking/fusion.ts";
import type { Ranking } from "../ranking/rank.ts";
import { loadModel, type Model, type ModelChoice } from "./model.ts";
import { Vectors } from "./vectors.ts";

interface Described {
  readonly hash: string;
  readonly text: string;
}

/** How long a question waits for vectors, of its best keyword matches first. */
const patienceMs = 1500;
/** In characters. The model was trained on short texts. */
const longestAsked = 500;

/** A repository's symbols as vectors. */
export class Embeddings {
  readonly #model: Model;
  readonly #vectors: Vectors;
  #files = new Map<string, { readonly hash: string | undefined; readonly byKey: Map<string, Described> }>();

  /** Or why there are none. */
  static async open(choice: ModelChoice, stateDirectory: string): Promise<Embeddings | string> {
    const model = await loadModel(choice);
    return typeof model === "string" ? model : new Embeddings(model, stateDirectory);
  }

  private constructor(model: Model, stateDirectory: string) {
    this.#model = model;
    this.#vectors = new Vectors(model, path.join(stateDirectory, `vectors-v${vectorsFormat}.db`));
  }

  /** A keyword ranking fused with one by meaning, as far as the vectors are there. */
  async refine(
    corpus: Corpus,
    ranking: Ranking,
    inScope: (file: string) => boolean,
    notes: Set<string>,
  ): Promise<Ranking> {
    const described = this.#describe(
      corpus,
      ranking.hits.slice(0, 200).map(({ row }) => row),
    );
    const [asked] = await this.#model.embed([ranking.query.text.slice(0, longestAsked)]);
    const until = Date.now() + patienceMs;
    await this.#vectors.wait(() => Date.now() > until);
    this.#tell(described.size, notes);
    const alike = [...described].flatMap(([row, { hash }]) => {
      const vector = inScope(row.file) && this.#vectors.of(hash);
      return vector && asked ? [{ row, score: cosine(vector, asked) }] : [];
    });
    return fused(corpus, ranking, alike);
  }

  /** Makes every vector that is missing. */
  async complete(
    corpus: Corpus,
    signal: AbortSignal,
    onProgress: (done: number, total: number) => void,
    notes: Set<string>,
  ): Promise<void> {
    const { size } = this.#describe(corpus, []);
    const total = this.#vectors.missing;
    let told = -1;
    await this.#vectors.wait(() => {
      const done = total - this.#vectors.missing;
      if (done !== told) onProgress(done, total);
      told = done;
      return signal.aborted;
    });
    signal.throwIfAborted();
    this.#tell(size, notes);
  }

  close(): Promise<void> {
    return this.#vectors.close();
  }

  /** The texts are read now, since the background may not touch the index. */
  #describe(corpus: Corpus, urgent: readonly SearchRow[]): Map<SearchRow, Described> {
    const earlier = this.#files;
    this.#files = new Map();
    for (const [file, rows] of groupBy(corpus.rows, (row) => row.file)) {
      const hash = corpus.versions.get(file);
      const describe = (row: SearchRow): [string, Described][] => {
        const text = descriptionOf(corpus, row);
        return text ? [[row.key, { text, hash: hashOf(`${this.#model.id} ${text}`) }]] : [];
      };
      const known = earlier.get(file);
      this.#files.set(file, known && known.hash === hash ? known : { hash, byKey: new Map(rows.flatMap(describe)) });
    }
    const described = new Map<SearchRow, Described>();
    // A batch is as slow as its longest text, so like lengths go together.
    for (const row of [...urgent, ...corpus.rows.toSorted((a, b) => b.code + b.comments - a.code - a.comments)]) {
      const entry = this.#files.get(row.file)?.byKey.get(row.key);
      if (entry) described.set(row, entry);
    }
    this.#vectors.need(new Map(Array.from(described.values(), ({ hash, text }) => [hash, text])));
    return described;
  }

  #tell(total: number, notes: Set<string>): void {
    const { missing, failure } = this.#vectors;
    if (missing === 0) return;
    const share = `Embeddings cover ${Math.floor((100 * (total - missing)) / total)}% of the symbols`;
    const rest = failure
      ? `, and making more failed (${failure instanceof Error ? failure.message : failure}).`
      : ". A server makes the rest in the background, and `rie index --embeddings` at once.";
    notes.add(share + rest);
  }
}
