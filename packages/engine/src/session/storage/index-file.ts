import fs from "node:fs";
import path from "node:path";
import { hashOf } from "@rie/files";
import { systemErrorCode } from "@rie/model";
import { type FileLock, IndexStore, indexFormat } from "@rie/store";
import { seedFromSibling } from "./sibling-index.ts";
import type { StateDirectory } from "./state-directory.ts";
import { takeLock } from "./take-lock.ts";

/** The index on disk, and the lock by which processes take turns with it. A call holds the lock from start to end. */
export class IndexFile {
  readonly isSnapshot = false;
  /** Known after the first `acquire`. */
  path = "";
  readonly #root: string;
  readonly #directory: StateDirectory;
  readonly #name: string;
  #lock: FileLock | undefined;
  #store: IndexStore | undefined;
  /** How often the file had been emptied in place when the store was opened. */
  #resets = 0;

  constructor(root: string, directory: StateDirectory, tsconfig: string | undefined) {
    this.#root = root;
    this.#directory = directory;
    this.#name = indexName(root, tsconfig);
  }

  get held(): boolean {
    return this.#lock !== undefined;
  }

  /** Returns whether it had to wait. */
  async acquire(signal: AbortSignal, onWait: () => void): Promise<boolean> {
    const locate = (): string => {
      const file = path.join(this.#directory.ensure(), this.#name);
      if (file !== this.path) this.close();
      this.path = file;
      return file;
    };
    const { lock, waited } = await takeLock(locate, signal, onWait);
    this.#lock = lock;
    return waited;
  }

  /** Only while the lock is held. */
  open(): IndexStore {
    const resets = fs.statSync(`${this.path}.resets`, { throwIfNoEntry: false })?.size ?? 0;
    if (this.#store?.moved || resets !== this.#resets) this.close();
    this.#resets = resets;
    if (!this.#store && !fs.existsSync(this.path)) seedFromSibling(this.#root, this.path);
    this.#store ??= new IndexStore(this.path);
    return this.#store;
  }

  /** Leaves an empty file, which is not seeded again. Only while the lock is held. */
  discard(): void {
    this.close();
    for (const file of [`${this.path}-journal`, this.path]) {
      try {
        fs.rmSync(file, { force: true, recursive: true });
      } catch (error) {
        if (systemErrorCode(error) !== "EBUSY" && systemErrorCode(error) !== "EPERM") throw error;
        // Windows deletes no file that another process has open, such as an idle server. That one must open it anew.
        fs.appendFileSync(`${this.path}.resets`, ".");
        fs.truncateSync(file);
      }
    }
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

/** A chosen `tsconfig` gets an index of its own, since it covers other files. */
export function indexName(root: string, tsconfig: string | undefined): string {
  const variant = tsconfig === undefined ? "" : `-${hashOf(path.relative(root, tsconfig)).slice(0, 8)}`;
  return `index-v${indexFormat}${variant}.db`;
}
