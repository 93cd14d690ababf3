const running = Symbol("running");

/**
 * Remembers results, and cuts a computation that needs itself. A result that met a cut depends on where the loop was
 * entered, so it is kept only for the file at hand: every file then gets the same answers, whichever came before it.
 */
export class Memo {
  #lasting = new Map<unknown, unknown>();
  #passing = new Map<unknown, unknown>();
  #cuts = 0;

  get<T>(key: unknown, onLoop: T, compute: () => T): T {
    const known = this.#lasting.get(key);
    if (known !== undefined) return (known ?? undefined) as T;
    if (this.#passing.has(key)) {
      this.#cuts++;
      const passing = this.#passing.get(key);
      return passing === running ? onLoop : (passing as T);
    }
    const cuts = this.#cuts;
    this.#passing.set(key, running);
    let result: T;
    try {
      result = compute();
    } finally {
      this.#passing.delete(key);
    }
    if (cuts === this.#cuts) this.#lasting.set(key, result ?? null);
    else this.#passing.set(key, result);
    return result;
  }

  nextFile(): void {
    this.#passing = new Map();
  }

  clear(): void {
    this.#lasting = new Map();
    this.nextFile();
  }
}
