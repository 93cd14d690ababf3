import path from "node:path";
import { IndexStore } from "@rie/store";
import { indexName } from "./index-file.ts";
import type { StateDirectory } from "./state-directory.ts";

/** The index as it was last committed, for a call that reads it while another holds its lock. */
export class IndexSnapshot {
  readonly isSnapshot = true;
  path = "";
  readonly #locate: () => string;
  #store: IndexStore | undefined;
  #thaw: (() => void) | undefined;

  constructor(root: string, directory: StateDirectory, tsconfig: string | undefined) {
    this.#locate = () => path.join(directory.ensure(), indexName(root, tsconfig));
  }

  get held(): boolean {
    return this.#thaw !== undefined;
  }

  async acquire(): Promise<boolean> {
    const file = this.#locate();
    if (file !== this.path || this.#store?.moved) this.close();
    this.path = file;
    this.#thaw = this.open().freeze();
    return false;
  }

  open(): IndexStore {
    this.#store ??= new IndexStore(this.path, { readonly: true });
    return this.#store;
  }

  discard(): void {
    throw new Error("A snapshot cannot be discarded.");
  }

  release(): void {
    this.#thaw?.();
    this.#thaw = undefined;
  }

  close(): void {
    this.release();
    this.#store?.close();
    this.#store = undefined;
  }
}
