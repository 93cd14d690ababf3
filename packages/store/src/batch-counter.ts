import fs from "node:fs";
import path from "node:path";
import { systemErrorCode } from "@rie/model";

const wrapsAt = 2 ** 16;

/**
 * A sequence lock for readers. The size of a file counts the starts and ends of batches, so one `stat` tells whether
 * a batch is open (the count is odd), and a second whether one came between. To set a size is atomic, and needs no
 * space on the disk.
 */
export class BatchCounter {
  readonly #file: string;

  constructor(stateDirectory: string) {
    this.#file = path.join(stateDirectory, "batches");
  }

  /** Not before the first batch, nor after its folder was deleted. */
  get exists(): boolean {
    return fs.existsSync(this.#file);
  }

  /** Makes it, and changes no count. Whoever has found no open batch may do so, to spare the next reader that search. */
  start(): void {
    const { O_CREAT, O_WRONLY, O_NOFOLLOW } = fs.constants;
    try {
      fs.closeSync(fs.openSync(this.#file, O_CREAT | O_WRONLY | O_NOFOLLOW));
    } catch (error) {
      if (systemErrorCode(error) === undefined) throw error;
    }
  }

  read(): { readonly count: number; readonly open: boolean } {
    try {
      const count = fs.statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
      return { count, open: count % 2 === 1 };
    } catch (error) {
      if (systemErrorCode(error) === undefined) throw error;
      // No batch starts where the counter cannot be reached, and whatever needs the folder names the cause.
      return { count: 0, open: false };
    }
  }

  /** Only for the holder of the edit lock. */
  set(state: "open" | "closed"): void {
    const { count, open } = this.read();
    if (open === (state === "open")) return;
    const { O_CREAT, O_WRONLY, O_NOFOLLOW } = fs.constants;
    const descriptor = fs.openSync(this.#file, O_CREAT | O_WRONLY | O_NOFOLLOW);
    try {
      fs.ftruncateSync(descriptor, (count + 1) % wrapsAt);
    } finally {
      fs.closeSync(descriptor);
    }
  }
}
