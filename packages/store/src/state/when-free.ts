import { systemErrorCode } from "@rie/model";
import { FileLock } from "../file-lock.ts";

/** SQLite's own waiting does not cover the switch to WAL, which every process tries on a new file. */
export function whenFree<T>(wait: number, work: () => T): T {
  const end = performance.now() + wait;
  // The pauses grow, since those who ask too often take the processor from the one that they wait for.
  for (let pause = 10; ; pause = Math.min(pause + 5, 40)) {
    try {
      return work();
    } catch (error) {
      if (!isBusy(error) || performance.now() >= end) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * pause);
    }
  }
}

/** For work of milliseconds, since it waits without yielding. */
export function whileLocked<T>(file: string, wait: number, work: () => T): T {
  const lock = new FileLock(file);
  whenFree(wait, () => {
    if (!lock.tryAcquire()) throw Object.assign(new Error(`another process holds ${file}`), { code: "SQLITE_BUSY" });
  });
  try {
    return work();
  } finally {
    lock.release();
  }
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(?:BUSY|PROTOCOL)/.test(systemErrorCode(error) ?? "");
}
