import { randomUUID } from "node:crypto";
import { type Servers, type Stage, stageRank } from "@rie/model";
import type { IndexStore } from "@rie/store";
import type { Needs } from "./demand/demand.ts";
import { Index } from "./index-view.ts";
import type { Layout } from "./layout.ts";
import type { ServerPool } from "./server-pool.ts";
import { diskChanges } from "./update/disk-changes.ts";
import { LoadedIndex } from "./update/loaded-index.ts";
import { OutsideFiles } from "./update/outside-files.ts";
import { fingerprintOf, Update } from "./update/update.ts";

/** Files that keep changing under a compiler get this many tries, and then a note. */
const mostRounds = 3;

const filesInStep = 100;

/** One repository's index, which is compared with the disk whenever it is asked for. */
export class FreshIndex {
  readonly servers: ServerPool;
  /** The same object for as long as nothing that it came from has changed. */
  readonly setup: () => Promise<Setup>;
  readonly #file: LockedFile;
  #loaded: LoadedIndex | undefined;
  #outside: { readonly stored: string; readonly layout: Layout; readonly files: OutsideFiles } | undefined;
  #view: { readonly setup: Setup; readonly revision: string | undefined; readonly index: Index } | undefined;

  constructor(setup: () => Promise<Setup>, file: LockedFile, servers: ServerPool) {
    this.setup = setup;
    this.#file = file;
    this.servers = servers;
  }

  /**
   * The index as the files are now, with all of them up to a stage, and with what the last query lacked. It takes the
   * lock, which the caller releases.
   */
  async upTo(call: Call, stage: Stage): Promise<Index> {
    const { all = "none", files = new Map() } = this.#view?.index.demand ?? {};
    if (this.#view?.index.demand.isOpen) this.forgetView();
    const needs = { all: stageRank[all] > stageRank[stage] ? all : stage, files };
    for (let round = 1; ; round++) {
      const setup = await this.#enter(call);
      const [unstable] = await this.#update(call, setup, needs);
      if (unstable && round < mostRounds) continue;
      const { revision, graph, store, records } = this.#load();
      if (this.#view?.index.isOutdated()) this.forgetView();
      if (this.#view?.setup !== setup || this.#view.revision !== revision || this.#view.index.store !== store) {
        const late = unstable
          ? [`${unstable} kept changing while it was read, so the answer may mix its versions.`]
          : [];
        const environment = store.setting("environment") ?? "";
        const servers = this.#file.isSnapshot ? withoutServers(this.servers) : this.servers;
        const state = { layout: setup.layout, records, graph, store, environment, servers };
        this.#view = { setup, revision, index: new Index(state, [...setup.warnings, ...late]) };
      }
      return this.#view.index;
    }
  }

  /** Indexes a few more files, imports first. Returns the index when none was left. */
  async advance(call: Call): Promise<Index | undefined> {
    const index = await this.upTo(call, "none");
    const { demand } = index;
    const stage = demand.behind("imports").length > 0 ? "imports" : "references";
    for (const file of demand.behind(stage).slice(0, filesInStep)) demand.file(file, stage);
    if (!demand.isOpen) return index;
    await this.upTo(call, "none");
    return undefined;
  }

  /** Whether the last call found every file indexed. */
  get isComplete(): boolean {
    return this.#view?.index.demand.behind("references").length === 0;
  }

  /** Empties the index, and returns it. */
  async discard(call: Call): Promise<IndexStore> {
    await this.#enter(call);
    this.#file.discard();
    await this.servers.stop();
    return this.#file.open();
  }

  /** Drops what queries have loaded and derived. */
  forgetView(): void {
    this.#view = undefined;
  }

  /** Returns the files that changed while they were read. */
  async #update(call: Call, { layout, maxFileBytes }: Setup, needs: Needs): Promise<string[]> {
    const loaded = this.#load();
    const { store } = loaded;
    const outside = this.#outsideFiles(layout, store);
    const changes = diskChanges(layout, loaded.records, maxFileBytes);
    const isEnvironmentNew = store.setting("fingerprint") !== fingerprintOf(layout, outside);
    // The fingerprint also changes when more files are watched, which is no reason for a compiler to read all again.
    const environment = (!isEnvironmentNew && store.setting("environment")) || randomUUID();
    const differs =
      isEnvironmentNew || changes.changed.size + changes.removed.length > 0 || store.setting("layout") !== layout.key;
    const hasWork = differs || needs.files.size > 0 || loaded.behind(needs.all).length > 0;
    if (!hasWork && (changes.stamps.size === 0 || this.#file.isSnapshot)) return [];
    if (this.#file.isSnapshot) throw new Error("The snapshot is out of date.");

    const { servers } = this;
    const options = { layout, environment, servers, signal: call.signal, onProgress: call.onProgress };
    const update = hasWork ? await Update.start(loaded, options) : undefined;
    this.#loaded = undefined;
    const unstable = await store.transaction(async () => {
      if (differs) await update?.apply(changes, isEnvironmentNew);
      for (const [file, stamp] of changes.stamps) loaded.update(file, { stamp });
      if (!update) return void loaded.save({ facts: false });
      await update.meet(needs);
      return update.finish(changes, isEnvironmentNew ? [] : outside.paths);
    });
    this.#loaded = loaded;
    for (const file of update?.redone ?? []) call.redone.add(file);
    // A compiler may hold a version of these files that no hash describes.
    if (unstable?.length) await servers.stop();
    return unstable ?? [];
  }

  /** Takes the lock, and returns the set-up as it is from then on. */
  async #enter(call: Call): Promise<Setup> {
    const setup = await this.setup();
    if (this.#file.held) return setup;
    const waited = await this.#file.acquire(call.signal, () =>
      call.onProgress({ phase: "waiting", done: 0, total: 0 }),
    );
    return waited ? this.setup() : setup;
  }

  #load(): LoadedIndex {
    const store = this.#file.open();
    if (!this.#loaded?.isCurrent(store)) this.#loaded = new LoadedIndex(store);
    return this.#loaded;
  }

  #outsideFiles(layout: Layout, store: IndexStore): OutsideFiles {
    const stored = store.setting("outside") ?? "[]";
    if (this.#outside?.stored !== stored || this.#outside.layout !== layout || this.#outside.files.changed()) {
      this.#outside = { stored, layout, files: new OutsideFiles(layout, JSON.parse(stored)) };
    }
    return this.#outside.files;
  }
}

function withoutServers({ root, isTrusted, cacheDirectory }: Servers): Servers {
  return { root, isTrusted, cacheDirectory, get: () => Promise.reject(new Error("A snapshot has no compiler.")) };
}

export interface Setup {
  readonly layout: Layout;
  readonly maxFileBytes: number;
  /** About the settings. */
  readonly warnings: readonly string[];
}

/** The index on disk. Only the holder of its lock opens or discards it. */
interface LockedFile {
  /** A snapshot is only read, and holds up whoever writes. So a call fails on it rather than index or type-check. */
  readonly isSnapshot: boolean;
  readonly held: boolean;
  /** Returns whether it had to wait. */
  acquire(signal: AbortSignal, onWait: () => void): Promise<boolean>;
  open(): IndexStore;
  discard(): void;
}

/** The call on whose behalf the index is brought up to date. */
export interface Call {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  /** Collects the files that are indexed. */
  readonly redone: Set<string>;
}

export interface Progress {
  /** `waiting` is for another process that is using the index, or editing. */
  readonly phase: "waiting" | "imports" | "references" | "embeddings";
  readonly done: number;
  readonly total: number;
}
