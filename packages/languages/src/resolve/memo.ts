/** Stands in for a result while it is computed, and then for one that met a cut. */
class Passing {
  readonly result: unknown;

  constructor(result: unknown) {
    this.result = result;
  }
}

const running = new Passing(undefined);

/**
 * Remembers results, and cuts a computation that needs itself. A result that met a cut depends on where the loop was
 * entered, so it is kept only for the file at hand: every file then gets the same answers, whichever came before it.
 */
export class Memo {
  readonly #known = new Map<unknown, unknown>();
  #passingKeys: unknown[] = [];
  #cuts = 0;

  get<T>(key: unknown, onLoop: T, compute: () => T): T {
    const known = this.#known.get(key);
    if (known instanceof Passing) {
      this.#cuts++;
      return known === running ? onLoop : (known.result as T);
    }
    if (known !== undefined) return (known ?? undefined) as T;
    const cuts = this.#cuts;
    this.#known.set(key, running);
    let result: T;
    try {
      result = compute();
    } catch (error) {
      this.#known.delete(key);
      throw error;
    }
    const lasts = cuts === this.#cuts;
    this.#known.set(key, lasts ? (result ?? null) : new Passing(result));
    if (!lasts) this.#passingKeys.push(key);
    return result;
  }

  nextFile(): void {
    for (const key of this.#passingKeys) this.#known.delete(key);
    this.#passingKeys = [];
  }

  clear(): void {
    this.#known.clear();
    this.#passingKeys = [];
  }
}
