import path from "node:path";
import type { Journal } from "@rie/edit";
import { RieError, systemErrorCode } from "@rie/model";
import { BatchCounter, type FileLock, type StateDirectories, type StateTables } from "@rie/store";
import { orFailure, type StateFile } from "./state-file.ts";
import { takeLock } from "./take-lock.ts";

export interface JournalUser {
  readonly signal: AbortSignal;
  readonly notes: Set<string>;
  readonly onWait: () => void;
}

/**
 * The journal, and the edit lock that goes with it. There is one lock whatever the `tsconfig`, and it is always taken
 * before the index's. A call that only reads takes none: it looks at the batch counter before and after.
 */
export class JournalSlot {
  readonly #root: string;
  readonly #state: StateFile;
  /** Known while the lock is held. */
  #directory = "";
  #opened: (StateDirectories & { readonly journal: Journal }) | undefined;
  #held: { readonly lock: FileLock; readonly notes: Set<string> } | undefined;
  #count = 0;

  constructor(root: string, state: StateFile) {
    this.#root = root;
    this.#state = state;
  }

  get held(): boolean {
    return this.#held !== undefined;
  }

  /** Starts a call on whole files: waits for a live process's batch, and ends a dead one's. */
  async begin(user: JournalUser): Promise<void> {
    this.#count = this.#batchCount();
    if (!this.#isBatchOpen()) return;
    await this.exclude(user);
    this.#count = this.#batchCount();
    this.release();
  }

  /** Whether another process has changed files since `begin`, so that the call may have seen half of a batch. */
  get overtaken(): boolean {
    return !this.held && this.#batchCount() !== this.#count;
  }

  /** Keeps edits out until `release`, for a call that reads. That works even where the journal does not. */
  async exclude(user: JournalUser): Promise<void> {
    await this.#lock(user);
    if (!this.#isBatchOpen()) return;
    try {
      await this.acquire(user);
    } catch (error) {
      if (!(error instanceof RieError)) throw error;
      user.notes.add(`An edit was interrupted, and may be half done. ${error.message} ${error.hint}`);
    }
  }

  /** The journal with no batch open, until `release`. */
  async acquire(user: JournalUser): Promise<Journal> {
    await this.#lock(user);
    const journal = await this.#open();
    const stuck = journal.recover();
    if (stuck) user.notes.add(stuck.refused);
    return journal;
  }

  release(): void {
    this.#held?.lock.release();
    this.#held = undefined;
  }

  close(): void {
    this.#opened?.journal.close();
    this.#opened = undefined;
  }

  async #lock({ signal, notes, onWait }: JournalUser): Promise<void> {
    if (this.#held) return;
    const locate = (): string => {
      this.#directory = this.#state.directory.ensure();
      return path.join(this.#directory, "edit");
    };
    try {
      this.#held = { lock: (await takeLock(locate, signal, onWait)).lock, notes };
    } catch (cause) {
      if (!systemErrorCode(cause)?.startsWith("SQLITE_")) throw cause;
      const message = `The edit lock in ${this.#directory} cannot be taken (${(cause as Error).message}).`;
      throw new RieError("state_unavailable", message, "Check the free space and permissions there.", { cause });
    }
  }

  async #open(): Promise<Journal> {
    const directory = this.#directory;
    const { home } = this.#state.directory;
    if (this.#opened?.directory !== directory || this.#opened.home !== home) {
      this.close();
      const { Journal } = await import("@rie/edit");
      const journal = new Journal(this.#root, directory, (note) => this.#held?.notes.add(note), home);
      this.#opened = { directory, home, journal };
    }
    return this.#opened.journal;
  }

  #batchCount(): number {
    return this.#counter()?.read().count ?? 0;
  }

  #isBatchOpen(): boolean {
    const counter = this.#counter();
    if (counter?.exists) return counter.read().open;
    // `git clean` takes the counter, and leaves the journal.
    const hasOpenBatch = ({ edits }: StateTables): boolean =>
      edits.all().some(({ state }) => state === "writing" || state === "undoing");
    if (!this.#state.exists) return false;
    const isOpen = orFailure(() => this.#state.read(hasOpenBatch, { wait: 250, repair: false }));
    if (isOpen === false) this.#counter()?.start();
    return isOpen === true;
  }

  #counter(): BatchCounter | undefined {
    const directory = this.#state.directory.find();
    return directory === undefined ? undefined : new BatchCounter(directory);
  }
}
