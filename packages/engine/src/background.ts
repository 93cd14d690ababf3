import { setTimeout as sleep } from "node:timers/promises";
import type { Scheduler } from "./scheduler.ts";
import type { Session } from "./session/session.ts";

/** Long enough for a process that waits for the index's lock to get it. */
const pauseMs = 70;
/** A step that indexes no file for this long has met a heavy type. */
const longestStepMs = 5000;

/** Completes a server's index in small steps, each only while no call is waiting. */
export class Background {
  readonly #scheduler: Scheduler;
  readonly #ended = new AbortController();
  #isRunning = false;
  #done = 0;
  #step: Promise<unknown> | undefined;

  constructor(scheduler: Scheduler) {
    this.#scheduler = scheduler;
  }

  start(): void {
    if (this.#isRunning || this.#scheduler.workspace.isIndexComplete) return;
    this.#isRunning = true;
    // Whatever fails here fails a call too, which tells of it.
    void Promise.allSettled([this.#complete()]).then(() => {
      this.#isRunning = false;
    });
  }

  /** Tells it that a call has come. It gives up for good if its step stands still. */
  giveWay(): void {
    const step = this.#step;
    const done = this.#done;
    const look = (): void => {
      if (this.#step !== step) return;
      if (this.#done === done) this.end();
      else this.giveWay();
    };
    if (step) setTimeout(look, longestStepMs).unref();
  }

  end(): void {
    this.#ended.abort();
  }

  async #complete(): Promise<void> {
    const { signal } = this.#ended;
    for (let isDone = false; !isDone; ) {
      await sleep(pauseMs, undefined, { signal, ref: false });
      if (!this.#scheduler.isIdle) continue;
      const step = this.#scheduler.inTurn((attempts) => attempts(advance), { signal, onProgress: () => this.#done++ });
      this.#step = step;
      isDone = await step.finally(() => {
        this.#step = undefined;
      });
    }
  }
}

/** Returns whether all is done. */
async function advance(session: Session): Promise<boolean> {
  const index = await session.indexer.advance(session);
  if (index) await (await import("@rie/search")).updateSearchRows(index, session.signal);
  return index !== undefined;
}
