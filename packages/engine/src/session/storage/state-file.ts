import fs from "node:fs";
import path from "node:path";
import { RieError } from "@rie/model";
import { type Access, MovingStateStore, type StateDirectories, type Work } from "@rie/store";
import type { StateDirectory } from "./state-directory.ts";

/** A repository's state.db. It follows the state directory and the git directory, which may come or go at any time. */
export class StateFile {
  readonly directory: StateDirectory;
  #opened: (StateDirectories & { readonly store: MovingStateStore }) | undefined;

  constructor(directory: StateDirectory) {
    this.directory = directory;
  }

  /** The folder that holds it, if it exists. */
  get folder(): string | undefined {
    const folders = [this.directory.find(), this.directory.home];
    return folders.find((folder) => folder !== undefined && fs.existsSync(path.join(folder, "state.db")));
  }

  get exists(): boolean {
    return this.folder !== undefined;
  }

  read<T>(work: Work<T>, access?: Access): T {
    return this.#store().read(work, access);
  }

  write<T>(work: Work<T>, access?: Access): T {
    return this.#store().transaction(work, access);
  }

  /** What the user has yet to be told, such as that a damaged file was moved aside. */
  takeNews(): string[] {
    return this.directory.news.splice(0);
  }

  close(): void {
    this.#opened?.store.close();
    this.#opened = undefined;
  }

  #store(): MovingStateStore {
    const directory = this.directory.ensure();
    const { home, news } = this.directory;
    if (this.#opened?.directory !== directory || this.#opened.home !== home) {
      this.close();
      this.#opened = { directory, home, store: new MovingStateStore({ directory, home }, (note) => news.push(note)) };
    }
    return this.#opened.store;
  }
}

/** For work beside an answer, which must not fail with it: the failure is a value. */
export function orFailure<T>(work: () => T): T | RieError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RieError) return error;
    throw error;
  }
}
