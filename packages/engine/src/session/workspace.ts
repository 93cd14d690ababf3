import { type Call, FreshIndex, ServerPool } from "@rie/indexer";
import { RieError } from "@rie/model";
import { asIndexError } from "@rie/store";
import { EmbeddingsSlot } from "./embeddings-slot.ts";
import type { Session } from "./session.ts";
import type { Config } from "./settings/config.ts";
import { SetupSource } from "./settings/setup-source.ts";
import { IndexFile } from "./storage/index-file.ts";
import { JournalSlot, type JournalUser } from "./storage/journal-slot.ts";
import { StateDirectory } from "./storage/state-directory.ts";
import { StateFile } from "./storage/state-file.ts";

export interface WorkspaceOptions {
  readonly tsconfig: string | undefined;
  readonly stateDir: string | undefined;
  readonly idleMs: number;
  /** Whether to use them whatever the settings say. */
  readonly embeddings?: boolean | undefined;
}

/** Owns one repository's resources, and lends them to a call as its session. Calls must not overlap. */
export class Workspace {
  readonly state: StateFile;
  readonly root: string;
  readonly tsconfig: string | undefined;
  readonly #setup: SetupSource;
  readonly #file: IndexFile;
  readonly #journal: JournalSlot;
  readonly #servers: ServerPool;
  readonly #embeddings: EmbeddingsSlot;
  readonly #index: FreshIndex;

  constructor(root: string, { tsconfig, stateDir, idleMs, embeddings }: WorkspaceOptions) {
    this.root = root;
    this.tsconfig = tsconfig;
    this.state = new StateFile(new StateDirectory(root, stateDir));
    this.#setup = new SetupSource(root, tsconfig);
    this.#file = new IndexFile(root, this.state.directory, tsconfig);
    this.#journal = new JournalSlot(root, this.state);
    this.#embeddings = new EmbeddingsSlot(root, embeddings);
    this.#servers = new ServerPool(
      root,
      idleMs,
      () => this.#setup.fileCount,
      (name) => this.state.directory.cache(name),
    );
    this.#index = new FreshIndex(() => this.#setup.current(), this.#file, this.#servers);
  }

  /** Runs one call. A damaged index or a dead compiler is replaced, and the call tried once more. */
  async run<T>(
    work: (session: Session) => Promise<T>,
    signal: AbortSignal,
    onProgress: Call["onProgress"],
  ): Promise<T> {
    const call: Call = { signal, onProgress, redone: new Set() };
    const onWait = (): void => onProgress({ phase: "waiting", done: 0, total: 0 });
    const user: JournalUser = { signal, notes: new Set(), onWait };
    const session = this.#sessionOf(call, user);
    try {
      await this.#journal.begin(user);
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.#servers.during(signal, () => this.#onWholeFiles(user, () => work(session)));
        } catch (caught) {
          signal.throwIfAborted();
          const error = asIndexError(caught, this.#file.path);
          if (attempt > 1 || !(error instanceof RieError)) throw error;
          if (error.code === "index_damaged" && this.#file.held) this.#file.discard();
          else if (error.code === "compiler_failed") await this.#servers.stop();
          else throw error;
        }
      }
    } finally {
      this.#file.release();
      this.#journal.release();
    }
  }

  /** The settings as they are now, also between calls. */
  readonly config = (): Config => this.#setup.settings().config;

  async close(): Promise<void> {
    this.#file.close();
    this.#journal.close();
    this.state.close();
    await this.#embeddings.close();
    await this.#servers.stop();
  }

  #sessionOf(call: Call, user: JournalUser): Session {
    const { notes } = user;
    const session: Session = {
      ...call,
      root: this.root,
      indexer: this.#index,
      notes,
      config: () => {
        const { config, warnings } = this.#setup.settings();
        for (const warning of warnings) notes.add(warning);
        return config;
      },
      index: async (stage) => {
        const index = await this.#index.upTo(call, stage);
        for (const note of index.notes) notes.add(note);
        return index;
      },
      embeddings: () => this.#embeddings.get(session.config().embeddings, () => session.stateDirectory.ensure(), notes),
      stateDirectory: this.state.directory,
      journal: async () => {
        // Two processes that took the locks in opposite orders would wait for each other.
        if (this.#file.held && !this.#journal.held) throw new Error("journal() must be called before index().");
        return this.#journal.acquire(user);
      },
    };
    return session;
  }

  /** Work that another process's edit overtook is done again, this time with edits kept out. */
  async #onWholeFiles<T>(user: JournalUser, work: () => Promise<T>): Promise<T> {
    const earlier = [...user.notes];
    try {
      const result = await work();
      if (!this.#journal.overtaken) return result;
    } catch (error) {
      if (user.signal.aborted || !this.#journal.overtaken) throw error;
    }
    user.notes.clear();
    for (const note of earlier) user.notes.add(note);
    this.#index.forgetView();
    this.#file.release();
    await this.#journal.exclude(user);
    return work();
  }
}
