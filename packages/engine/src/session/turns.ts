import { RieError } from "@rie/model";

/** Runs calls one after another. Each can be cancelled while it waits or runs. */
export class Turns {
  readonly #open = new Set<AbortController>();
  #last: Promise<unknown> = Promise.resolve();
  #closed = false;

  get isIdle(): boolean {
    return this.#open.size === 0;
  }

  /** `work` gets a signal whose reason is a `RieError`. */
  take<T>(work: (signal: AbortSignal) => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    const controller = new AbortController();
    const cancel = (): void => controller.abort(new RieError("cancelled", "The call was cancelled.", "Ask again."));
    if (this.#closed) controller.abort(closed());
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.#open.add(controller);
    const turn = this.#last.then(() => {
      controller.signal.throwIfAborted();
      return work(controller.signal);
    });
    this.#last = Promise.allSettled([turn]).then(() => {
      this.#open.delete(controller);
      signal?.removeEventListener("abort", cancel);
    });
    return new Promise((resolve, reject) => {
      controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
      turn.then(resolve, reject);
    });
  }

  /** Stops every call, and waits until none is running. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const controller of this.#open) controller.abort(closed());
    await this.#last;
  }
}

function closed(): RieError {
  return new RieError("closed", "The repository was closed.", "Open it again.");
}
