import { setTimeout as sleep } from "node:timers/promises";
import { FileLock } from "@rie/store";

/** Waits for a turn with a file. `locate` is asked at each try, since the folder may be deleted in between. */
export async function takeLock(
  locate: () => string,
  signal: AbortSignal,
  onWait: () => void,
): Promise<{ lock: FileLock; waited: boolean }> {
  for (let attempt = 0; ; attempt++) {
    const file = locate();
    const lock = new FileLock(`${file}.lock`);
    if (lock.tryAcquire()) return { lock, waited: attempt > 0 };
    if (attempt === 10) onWait();
    await sleep(Math.min(50, 2 * attempt) + Math.random() * 5);
    signal.throwIfAborted();
  }
}
