import type { Progress } from "@rie/indexer";
import { count, RieError, some } from "@rie/model";

/** Stops a call that makes no progress for too long. */
export class TimeLimit {
  readonly signal: AbortSignal;
  readonly #timer: NodeJS.Timeout;
  #isWaiting = false;

  constructor(seconds: number, cancelled: AbortSignal, busyWith: () => Promise<string[]>) {
    const controller = new AbortController();
    this.signal = AbortSignal.any([cancelled, controller.signal]);
    const expire = async (): Promise<void> => controller.abort(exceeded(seconds, await busyWith(), this.#isWaiting));
    // Node takes a longer delay for none.
    this.#timer = setTimeout(expire, Math.min(seconds * 1000, 2 ** 31 - 1)).unref();
  }

  note({ phase }: Progress): void {
    this.#isWaiting = phase === "waiting";
    if (!this.#isWaiting) this.#timer.refresh();
  }

  end(): void {
    clearTimeout(this.#timer);
  }
}

function exceeded(seconds: number, files: readonly string[], isWaiting: boolean): RieError {
  const stopped = `The call was stopped after ${count(seconds, "second")}`;
  const raise = 'raise "limits.callSeconds" in rie.config.json';
  if (files.length > 0) {
    const hint = `Simplify the types there, leave the file out with "ignore", or ${raise}.`;
    return new RieError("limit_exceeded", `${stopped}, while the compiler was working on ${some(files)}.`, hint);
  }
  return isWaiting
    ? new RieError(
        "limit_exceeded",
        `${stopped} of waiting for another RIE process.`,
        `End that one if it is stuck, or ${raise}.`,
      )
    : new RieError("limit_exceeded", `${stopped}.`, `Ask for less, or ${raise}.`);
}
