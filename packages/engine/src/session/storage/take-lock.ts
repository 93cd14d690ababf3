import { setTimeout as sleep } from "node:timers/promises";
import { RieError } from "@rie/model";
import { FileLock } from "@rie/store";

const longestWait = 15 * 60_000;

/** Waits for a turn with a file. `locate` is asked at each try, since the folder may be deleted in between. */
export async function takeLock(
  locate: () => string,
  signal: AbortSignal,
  onWait: () => void,
): Promise<{ lock: FileLock; waited: boolean }> {
  const start = Date.now();
  for (let attempt = 0; ; attempt++) {
    const file = locate();
    const lock = new FileLock(`${file}.lock`);
    if (lock.tryAcquire()) return { lock, waited: attempt > 0 };
    if (Date.now() - start > longestWait) {
      const hint = "End the RIE process that is stuck or suspended, and ask again.";
      throw new RieError("index_unavailable", `Another process has held ${file} for 15 minutes.`, hint);
    }
    if (attempt === 10) onWait();
    await sleep(Math.min(50, 2 * attempt) + Math.random() * 5);
    signal.throwIfAborted();
  }
}
