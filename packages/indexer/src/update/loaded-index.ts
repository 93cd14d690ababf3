import { randomUUID } from "node:crypto";
import { type FileRecord, type ImportFact, ImportGraph, isIndexed, type Stage, stageRank } from "@rie/model";
import type { IndexStore } from "@rie/store";

/** The files and imports of an index, in memory. Changes go to both; after a failed transaction, drop this. */
export class LoadedIndex {
  readonly store: IndexStore;
  readonly records: Map<string, FileRecord>;
  /** Names this state of the index. It tells a process that another one has written. */
  revision: string | undefined;
  readonly #imports: Map<string, readonly ImportFact[]>;
  readonly #unsaved = new Set<string>();
  #graph: ImportGraph | undefined;

  constructor(store: IndexStore) {
    this.store = store;
    this.revision = store.setting("revision");
    this.records = new Map(store.files.records().map((record) => [record.path, record]));
    this.#imports = store.files.imports();
  }

  get graph(): ImportGraph {
    this.#graph ??= new ImportGraph(new Map(this.#imports));
    return this.#graph;
  }

  isCurrent(store: IndexStore): boolean {
    return store === this.store && store.setting("revision") === this.revision;
  }

  /** The files that take part in the index and have not reached a stage. */
  behind(stage: Stage): string[] {
    const files: string[] = [];
    for (const record of this.records.values()) {
      if (isIndexed(record) && stageRank[record.stage] < stageRank[stage]) files.push(record.path);
    }
    return files;
  }

  put(record: FileRecord): void {
    this.records.set(record.path, record);
    this.#unsaved.add(record.path);
    if (!isIndexed(record)) this.removeFacts(record.path);
  }

  removeFacts(file: string): void {
    if (!this.#imports.delete(file)) return;
    this.store.removeFacts(file);
    this.#graph = undefined;
  }

  update(file: string, change: Partial<FileRecord>): void {
    const record = this.records.get(file);
    if (record) this.put({ ...record, ...change });
  }

  putImports(file: string, imports: readonly ImportFact[]): void {
    const known = this.#imports.get(file);
    if (known && JSON.stringify(known) === JSON.stringify(imports)) return;
    this.store.files.putImports(file, imports);
    this.#imports.set(file, imports);
    this.#graph = undefined;
  }

  remove(file: string): void {
    this.store.removeFile(file);
    this.records.delete(file);
    this.#imports.delete(file);
    this.#graph = undefined;
  }

  /** Writes the records that changed. Only a change of `facts` makes other processes load the index again. */
  save({ facts }: { facts: boolean }): void {
    for (const file of this.#unsaved) {
      const record = this.records.get(file);
      if (record) this.store.files.putRecord(record);
    }
    this.#unsaved.clear();
    if (!facts) return;
    this.revision = randomUUID();
    this.store.putSetting("revision", this.revision);
  }
}
