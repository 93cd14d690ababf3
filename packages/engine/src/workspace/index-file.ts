import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hashOf } from "@rie/indexer";
import { RieError } from "@rie/model";
import { FileLock, IndexStore, indexFormat } from "@rie/store";
import { seedFromSibling } from "./sibling-index.ts";
import { ensureStateDirectory } from "./state-directory.ts";

const longestWait = 15 * 60_000;

/** The index on disk, and the lock by which processes take turns with it. A call holds the lock from start to end. */
export class IndexFile {
  /** Known after the first `acquire`. */
  path = "";
  readonly #root: string;
  readonly #stateDir: string | undefined;
  readonly #name: string;
  #lock: FileLock | undefined;
  #store: IndexStore | undefined;

  /** A chosen `tsconfig` gets an index of its own, since it covers other files. */
  constructor(root: string, stateDir: string | undefined, tsconfig: string | undefined) {
    this.#root = root;
    this.#stateDir = stateDir;
    const variant = tsconfig === undefined ? "" : `-${hashOf(path.relative(root, tsconfig)).slice(0, 8)}`;
    this.#name = `index-v${indexFormat}${variant}.db`;
  }

  get held(): boolean {
    return this.#lock !== undefined;
  }

  /** Returns whether it had to wait. */
  async acquire(signal: AbortSignal, onWait: () => void): Promise<boolean> {
    const start = Date.now();
    for (let attempt = 0; ; attempt++) {
      this.path = path.join(ensureStateDirectory(this.#root, this.#stateDir), this.#name);
      const lock = new FileLock(`${this.path}.lock`);
      if (lock.tryAcquire()) {
        this.#lock = lock;
        return attempt > 0;
      }
      if (Date.now() - start > longestWait) {
        const hint = "End the RIE process that is stuck or suspended, and ask again.";
        throw new RieError("index_unavailable", `Another process has held ${this.path} for 15 minutes.`, hint);
      }
      if (attempt === 10) onWait();
      await sleep(Math.min(50, 2 * attempt) + Math.random() * 5);
      signal.throwIfAborted();
    }
  }

  /** Only while the lock is held. */
  open(): IndexStore {
    if (this.#store?.moved) this.close();
    if (!this.#store && !fs.existsSync(this.path)) seedFromSibling(this.#root, this.path);
    this.#store ??= new IndexStore(this.path);
    return this.#store;
  }

  /** Leaves an empty file, which is not seeded again. Only while the lock is held. */
  discard(): void {
    this.close();
    for (const file of [`${this.path}-journal`, this.path]) fs.rmSync(file, { force: true, recursive: true });
    fs.writeFileSync(this.path, "");
  }

  release(): void {
    this.#lock?.release();
    this.#lock = undefined;
  }

  close(): void {
    this.#store?.close();
    this.#store = undefined;
  }
}
