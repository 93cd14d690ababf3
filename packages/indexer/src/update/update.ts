import { hashOf } from "@rie/files";
import {
  type Backend,
  type BackendUpdate,
  type FileFacts,
  type FileRecord,
  type IndexWriter,
  type Servers,
  type SourceChange,
  type Stage,
  stageRank,
  type UnsavedFiles,
  version,
} from "@rie/model";
import { type BackendIndex, backends } from "../backends.ts";
import type { Needs } from "../demand/demand.ts";
import type { Layout } from "../layout.ts";
import { changedSince, type DiskChanges } from "./disk-changes.ts";
import type { LoadedIndex } from "./loaded-index.ts";
import { OutsideFiles } from "./outside-files.ts";

export interface UpdateOptions {
  readonly layout: Layout;
  readonly environment: string;
  readonly servers: Servers;
  readonly unsaved?: UnsavedFiles;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: { phase: "imports" | "references"; done: number; total: number }) => void;
}

/**
 * One update of the index over all backends, inside a transaction. In order: `apply` the changes on disk, `index` or
 * `meet` what is wanted, and `finish`.
 */
export class Update implements IndexWriter {
  /** The index as it is at each moment. */
  readonly state: BackendIndex;
  readonly signal: AbortSignal;
  /** The files that were indexed. */
  readonly redone = new Set<string>();
  /** The files whose facts came from elsewhere, and hold whatever a backend learns. */
  readonly adopted = new Set<string>();
  readonly #loaded: LoadedIndex;
  readonly #onProgress: UpdateOptions["onProgress"];
  readonly #updates = new Map<Backend<BackendIndex>, BackendUpdate>();
  #wanted: (() => ReadonlySet<string>) | undefined;

  private constructor(
    loaded: LoadedIndex,
    { layout, environment, servers, unsaved, signal, onProgress }: UpdateOptions,
  ) {
    this.#loaded = loaded;
    this.#onProgress = onProgress;
    this.signal = signal;
    this.state = {
      layout,
      environment,
      servers,
      unsaved,
      store: loaded.store,
      records: loaded.records,
      get graph() {
        return loaded.graph;
      },
    };
  }

  static async start(loaded: LoadedIndex, options: UpdateOptions): Promise<Update> {
    const update = new Update(loaded, options);
    for (const backend of backends) update.#updates.set(backend, await backend.startUpdate(update.state, update));
    return update;
  }

  /** Records the changes, and has each backend set back the files that they may affect. */
  async apply({ changed, removed }: DiskChanges, isEnvironmentNew: boolean): Promise<void> {
    const loaded = this.#loaded;
    const { records, store, graph: graphBefore } = loaded;
    const changes = [...removed, ...changed.keys()].map((file): SourceChange => {
      const [old, source] = [records.get(file), changed.get(file)];
      const before = old && { ...old, text: store.files.text(file) };
      if (!source) {
        loaded.remove(file);
        return { file, before, after: undefined };
      }
      const { text, ...found } = source;
      const place = { project: old?.project ?? "", program: old?.program ?? "" };
      const record: FileRecord = { path: file, stamp: "", ...found, ...place, stage: "none", syntaxError: undefined };
      loaded.put(record);
      store.files.putText(file, text);
      return { file, before, after: { ...record, text } };
    });
    for (const [backend, update] of this.#updates)
      await update.invalidate({
        files: changes.filter(({ file }) => backend.reads(file) || backend.readsBesides?.(file, this.state.layout)),
        graphBefore,
        isEnvironmentNew,
      });
  }

  /** Brings every file up to a stage, or only those that are `wanted`, which may grow as their imports become known. */
  async index(stage: Exclude<Stage, "none">, wanted?: () => ReadonlySet<string>): Promise<void> {
    await this.#read(stage, wanted);
    this.#link();
  }

  /** Indexes what a question lacks. Only a backend that is partial may keep other files unread. */
  async meet({ all, files }: Needs): Promise<void> {
    const waiting = [...this.#updates].flatMap(([backend, { isPartial }]) => (isPartial ? backend : []));
    const isKeptWhole = (file: string): boolean => !waiting.some((backend) => backend.reads(file));
    for (const stage of ["references", "imports"] as const) {
      const isNeeded = (file: string): boolean =>
        Math.max(stageRank[all], stageRank[files.get(file) ?? "none"]) >= stageRank[stage] ||
        (stage === "imports" && isKeptWhole(file));
      const wanted = new Set([...this.state.records.keys()].filter(isNeeded));
      await this.#read(stage, () => wanted);
    }
    this.#link();
  }

  #link(): void {
    for (const update of this.#updates.values()) update.link?.();
  }

  async #read(stage: Exclude<Stage, "none">, wanted?: () => ReadonlySet<string>): Promise<void> {
    this.#wanted = wanted;
    for (const [backend, update] of this.#updates) {
      const behind = (): string[] => this.behind(stage).filter((file) => backend.reads(file));
      for (let files = behind(); files.length > 0; files = behind())
        await update.index(files, stage, (done, total) => this.#onProgress({ phase: stage, done, total }));
    }
  }

  /** Stores what the index now rests on. Returns the files that changed while they were read, which are left behind. */
  async finish(changes: DiskChanges, knownOutside: readonly string[]): Promise<string[]> {
    const { layout, store } = this.state;
    const paths: string[] = [];
    for (const update of this.#updates.values()) paths.push(...((await update.outsidePaths?.(knownOutside)) ?? []));
    const outside = [...new Set(paths)].sort();
    store.putSetting("outside", JSON.stringify(outside));
    store.putSetting("fingerprint", fingerprintOf(layout, new OutsideFiles(layout, outside)));
    store.putSetting("environment", this.state.environment);
    store.putSetting("layout", layout.key);
    const unstable = changedSince(layout, changes);
    for (const file of unstable) this.update(file, { hash: "", stamp: "" });
    this.#loaded.save({ facts: true });
    return unstable;
  }

  behind(stage: Stage): string[] {
    const wanted = this.#wanted?.();
    return this.#loaded.behind(stage).filter((file) => wanted?.has(file) ?? true);
  }

  put(file: string, { symbols, imports, declarations, references }: Partial<FileFacts>): void {
    const { store } = this.#loaded;
    if (symbols) store.symbols.put(file, symbols);
    if (imports) this.#loaded.putImports(file, imports);
    if (declarations) store.files.putDeclarations(file, declarations);
    if (references) store.uses.put(file, references);
    if (declarations || references) this.redone.add(file);
  }

  update(file: string, change: Partial<FileRecord>): void {
    this.#loaded.update(file, change);
  }

  forget(file: string): void {
    this.#loaded.removeFacts(file);
    this.update(file, { stage: "none", syntaxError: undefined });
  }

  invalidate(file: string, stage: Stage): void {
    const reached = this.#loaded.records.get(file)?.stage ?? "none";
    if (stageRank[reached] > stageRank[stage] && !this.adopted.has(file)) this.update(file, { stage });
  }
}

/** When this changes, every file that a compiler reads is redone. */
export function fingerprintOf(layout: Layout, outside: OutsideFiles): string {
  return hashOf([version, layout.environment, outside.fingerprint].join());
}
