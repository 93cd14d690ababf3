import fs from "node:fs";
import path from "node:path";
import { systemErrorCode } from "@rie/model";
import { type Access, longestWait, StateStore, stateError, type Work } from "./state-store.ts";
import { whileLocked } from "./when-free.ts";

/** Where a checkout's state.db can lie. */
export interface StateDirectories {
  /** Every process can write here. It exists, and holds the locks. */
  readonly directory: string;
  /** Where the file belongs, if that is elsewhere. A process in a sandbox may only be able to read there. */
  readonly home?: string | undefined;
}

/** Names the inode of a file that holds all that the one at home holds. A copy of that file can claim no such thing. */
const supersedes = "supersedes";

/**
 * A state.db that is moved to its home by every process that can write there. One that cannot works on a copy, which
 * the next one that can moves back. Each step leaves a whole file that says which step is next, so a crash loses nothing.
 */
export class MovingStateStore {
  readonly #away: StateStore;
  readonly #home: StateStore | undefined;
  readonly #tell: (note: string) => void;

  constructor({ directory, home }: StateDirectories, tell: (note: string) => void) {
    this.#away = new StateStore(path.join(directory, "state.db"), tell);
    this.#home = home === undefined ? undefined : new StateStore(path.join(home, "state.db"), tell);
    this.#tell = tell;
  }

  transaction<T>(work: Work<T>, access?: Access): T {
    return this.#use((store) => store.transaction(work, access), access);
  }

  read<T>(work: Work<T>, access?: Access): T {
    return this.#use((store) => store.read(work, access), access);
  }

  close(): void {
    this.#away.close();
    this.#home?.close();
  }

  #use<T>(work: (store: StateStore) => T, access: Access = {}): T {
    const home = this.#home;
    if (!home) return work(this.#away);
    const lock = path.join(path.dirname(this.#away.file), "move.lock");
    try {
      return whileLocked(lock, access.wait ?? longestWait, () => work(this.#settle(home, { ...access, flush: true })));
    } catch (error) {
      throw stateError(error, this.#away.file);
    }
  }

  /** Returns the one to use. */
  #settle(home: StateStore, access: Access): StateStore {
    const away = this.#away;
    const isWritable = canWrite(home.file);
    if (isWritable && !away.exists) return home;
    home.close();
    if (!away.exists || away.read(({ singles }) => singles.get(supersedes), access) !== inodeOf(away)) {
      if (home.exists) this.#takeIn(home, access);
      else markAsSuperseding(away, access);
    }
    if (!isWritable) return away;
    try {
      away.copyOver(home.file);
      away.remove();
      return home;
    } catch (error) {
      // A full disk, or Windows while another process has a file open. The next call tries again.
      if (!isFileSystemError(error)) throw error;
      return away;
    }
  }

  /** SQLite must write beside a file even to read it, so the one at home is copied first. */
  #takeIn(home: StateStore, access: Access): void {
    const away = this.#away;
    const joined = new StateStore(`${away.file}.joined`, this.#tell);
    try {
      joined.remove();
      // The log first: a process that ends may write it into the file and delete it.
      for (const ending of ["-wal", ""]) copyIfThere(home.file + ending, joined.file + ending);
      if (away.exists) joined.append(away.file, access);
      markAsSuperseding(joined, access);
      joined.moveOver(away);
    } finally {
      joined.remove();
    }
  }
}

function markAsSuperseding(store: StateStore, access: Access): void {
  store.transaction(({ singles }) => singles.set(supersedes, inodeOf(store)), access);
}

function inodeOf({ file }: StateStore): string {
  return String(fs.statSync(file, { bigint: true }).ino);
}

/** Makes the file's folder, but none above it, which would bring back a root that has gone. */
function canWrite(file: string): boolean {
  try {
    if (!fs.existsSync(path.dirname(file))) fs.mkdirSync(path.dirname(file));
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    // Some sandboxes decide only when a file is opened. To close the database itself would drop SQLite's locks on it.
    fs.closeSync(fs.openSync(path.join(path.dirname(file), "writable"), "a"));
    return true;
  } catch (error) {
    if (!isFileSystemError(error)) throw error;
    return false;
  }
}

/** Without its mode, which may forbid writing. */
function copyIfThere(source: string, target: string): void {
  try {
    fs.writeFileSync(target, fs.readFileSync(source));
  } catch (error) {
    if (systemErrorCode(error) !== "ENOENT") throw error;
  }
}

function isFileSystemError(error: unknown): boolean {
  return /^E[A-Z]+$/.test(systemErrorCode(error) ?? "");
}
