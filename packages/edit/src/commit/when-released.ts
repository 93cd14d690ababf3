import { systemErrorCode } from "@rie/model";

const pausesMs = [10, 20, 50, 100, 200, 400];

/**
 * On Windows a file cannot be replaced or deleted while a virus scanner, an indexer or an editor has it open, which
 * they do for a moment after each write. Elsewhere the same errors are final.
 */
export function whenReleased<T>(work: () => T, platform = process.platform): T {
  for (const pause of platform === "win32" ? pausesMs : []) {
    try {
      return work();
    } catch (error) {
      if (!["EPERM", "EBUSY", "EACCES"].includes(systemErrorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return work();
}
