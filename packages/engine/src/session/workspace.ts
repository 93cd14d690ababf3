import { backendOf, type Call, FreshIndex, type Index, ServerPool } from "@rie/indexer";
import { RieError, type Stage } from "@rie/model";
import { asIndexError } from "@rie/store";
import { EmbeddingsSlot } from "./embeddings-slot.ts";
import type { Session } from "./session.ts";
import type { Config } from "./settings/config.ts";
import { SetupSource } from "./settings/setup-source.ts";
import { IndexFile } from "./storage/index-file.ts";
import { IndexSnapshot } from "./storage/index-snapshot.ts";
import { JournalSlot, type JournalUser } from "./storage/journal-slot.ts";
import { StateDirectory } from "./storage/state-directory.ts";
import { StateFile } from "./storage/state-file.ts";
import { TimeLimit } from "./time-limit.ts";

export interface WorkspaceOptions {
  readonly tsconfig: string | undefined;
  readonly stateDir: string | undefined;
  readonly idleMs: number;
  readonly trust?: boolean | undefined;
  /** Whether to use them whatever the settings say. */
  readonly embeddings?: boolean | undefined;
}

/** A question that still lacks something after so many tries reaches far, and gets the whole index. */
const mostRounds = 16;

/** Owns one repository's resources, and lends them to a call as its session. Calls must not overlap. */
export class Workspace {
  readonly state: StateFile;
  readonly root: string;
  readonly tsconfig: string | undefined;
  readonly #setup: SetupSource;
  readonly #file: IndexFile | IndexSnapshot;
  readonly #journal: JournalSlot;
  readonly #servers: ServerPool;
  readonly #embeddings: EmbeddingsSlot;
  readonly #index: FreshIndex;

  /** One that works `beside` another shares its settings and its state, and sees the index only as a snapshot. */
  constructor(root: string, options: WorkspaceOptions, beside?: Workspace) {
    const { tsconfig, stateDir, idleMs, embeddings, trust } = options;
    this.root = root;
    this.tsconfig = tsconfig;
    this.state = beside?.state ?? new StateFile(new StateDirectory(root, stateDir));
    this.#setup = beside ? beside.#setup : new SetupSource(root, tsconfig);
    this.#file = new (beside ? IndexSnapshot : IndexFile)(root, this.state.directory, tsconfig);
    this.#journal = new JournalSlot(root, this.state);
    this.#embeddings = new EmbeddingsSlot(root, embeddings);
    this.#servers = new ServerPool(
      root,
      idleMs,
      () => this.#setup.fileCount,
      (name) => this.state.directory.cache(name),
      trust === true,
    );
    this.#index = new FreshIndex(() => this.#setup.current(), this.#file, this.#servers);
  }

  /** Runs one call. A damaged index or a dead compiler is replaced, and the call tried once more. */
  async run<T>(work: (session: Session) => Promise<T>, cancelled: AbortSignal, report: Call["onProgress"]): Promise<T> {
    const limit = new TimeLimit(this.config().limits.callSeconds, cancelled, () => this.#servers.busyWith());
    const { signal } = limit;
    const onProgress: Call["onProgress"] = (progress) => {
      limit.note(progress);
      report(progress);
    };
    const call: Call = { signal, onProgress, redone: new Set() };
    const onWait = (): void => onProgress({ phase: "waiting", done: 0, total: 0 });
    const user: JournalUser = { signal, notes: new Set(), onWait };
    try {
      await this.#journal.begin(user);
      for (let attempt = 1; ; attempt++) {
        try {
          return await this.#servers.during(signal, () =>
            this.#onWholeFiles(user, () => this.#onDemand(call, user, work)),
          );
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
      limit.end();
      this.#file.release();
      this.#journal.release();
    }
  }

  get isIndexComplete(): boolean {
    return this.#index.isComplete;
  }

  /** Whether some source is judged by a program that the environment chooses. */
  async hasOutsideCheckers(): Promise<boolean> {
    const { layout } = await this.#setup.current();
    return layout.allFiles().some((file) => backendOf(file)?.checkers);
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

  /** Work that asked the index for more than it held is done again, with that indexed. */
  async #onDemand<T>(call: Call, user: JournalUser, work: (session: Session) => Promise<T>): Promise<T> {
    const earlier = [...user.notes];
    for (let round = 1; ; round++) {
      const read: Index[] = [];
      const indexAt = async (stage: Stage): Promise<Index> => {
        const index = await this.#index.upTo(call, round > mostRounds ? "references" : stage);
        read.push(index);
        return index;
      };
      const [outcome] = await Promise.allSettled([work(this.#sessionOf(call, user, indexAt))]);
      if (!read.some(({ demand }) => demand.isOpen)) {
        if (outcome.status === "rejected") throw outcome.reason;
        return outcome.value;
      }
      call.signal.throwIfAborted();
      user.notes.clear();
      for (const note of earlier) user.notes.add(note);
    }
  }

  #sessionOf(call: Call, user: JournalUser, indexAt: Session["index"]): Session {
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
        const index = await indexAt(stage);
        for (const note of stage === "none" ? [] : index.notes) notes.add(note);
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
