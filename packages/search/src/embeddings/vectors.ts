import { setImmediate } from "node:timers/promises";
import { systemErrorCode } from "@rie/model";
import { removeCache, VectorStore } from "@rie/store";
import type { Model } from "./model.ts";

const textsAtOnce = 8;

/** The vectors of some texts, by hash. The missing ones are made in the background, a few at a time. */
export class Vectors {
  /** Why the background work stopped, if it did. */
  failure: unknown;
  readonly #model: Model;
  readonly #store: VectorStore;
  readonly #known: Map<string, Int8Array>;
  #queue: (readonly [hash: string, text: string])[] = [];
  #working: Promise<void> | undefined;

  constructor(model: Model, file: string) {
    this.#model = model;
    [this.#store, this.#known] = open(file);
  }

  get missing(): number {
    return this.#queue.length;
  }

  of(hash: string): Int8Array | undefined {
    return this.#known.get(hash);
  }

  /** Sets the texts that are needed, the most urgent first. */
  need(texts: ReadonlyMap<string, string>): void {
    this.#queue = [...texts].filter(([hash]) => !this.#known.has(hash));
    // Vectors of other branches are kept for a return there, as long as they are the lesser part.
    if (this.#known.size > 2 * texts.size + 1000) {
      const unused = [...this.#known.keys()].filter((hash) => !texts.has(hash));
      this.#store.change(new Map(), unused);
      for (const hash of unused) this.#known.delete(hash);
    }
    this.failure = undefined;
    this.#working ??= this.#work();
  }

  /** Until nothing is missing, or `enough` says so. */
  async wait(enough: () => boolean): Promise<void> {
    while (this.#working && !enough()) await setImmediate();
  }

  async close(): Promise<void> {
    this.#queue = [];
    await this.#working;
    this.#store.close();
    await this.#model.dispose();
  }

  async #work(): Promise<void> {
    try {
      // Calls that wait get their turn between two batches.
      for (await setImmediate(); this.#queue.length > 0; await setImmediate()) {
        const batch = this.#queue.slice(0, textsAtOnce);
        const vectors = await this.#model.embed(batch.map(([, text]) => text));
        const made = new Map(batch.map(([hash], at) => [hash, vectors[at] as Int8Array]));
        for (const entry of made) this.#known.set(...entry);
        this.#queue = this.#queue.filter(([hash]) => !made.has(hash));
        this.#store.change(made);
      }
    } catch (error) {
      this.failure = error;
    }
    this.#working = undefined;
  }
}

function open(file: string, retry = true): [VectorStore, Map<string, Int8Array>] {
  let store: VectorStore | undefined;
  try {
    store = new VectorStore(file);
    return [store, store.all()];
  } catch (error) {
    store?.close();
    if (!retry || !/^SQLITE_(?:CORRUPT|NOTADB|ERROR)/.test(systemErrorCode(error) ?? "")) throw error;
    removeCache(file);
    return open(file, false);
  }
}
