import { type FileRecord, isIndexed, memoize, type Narrowing, type Stage, stageRank, type TextTest } from "@rie/model";
import { type BackendIndex, backendOf, backends } from "../backends.ts";

/** How far all files must be indexed, and how far some. */
export interface Needs {
  readonly all: Stage;
  readonly files: ReadonlyMap<string, Stage>;
}

/** A record outlives a state of the index, so each run of a query finds the texts that the last has loaded. */
const texts = new WeakMap<FileRecord, string>();

/**
 * Records what a query asks of an index that does not hold it yet. The query goes on without it, so that one run finds
 * all that it can. Its answer is then thrown away, and it runs again once these needs are met.
 */
export class Demand implements Needs {
  all: Stage = "none";
  readonly files = new Map<string, Stage>();
  readonly #index: BackendIndex;

  constructor(index: BackendIndex) {
    this.#index = index;
  }

  get isOpen(): boolean {
    return this.all !== "none" || this.files.size > 0;
  }

  /** The files that have not reached a stage. */
  readonly behind = memoize((stage: Stage): readonly string[] =>
    [...this.#index.records.keys()].filter((file) => this.#isBehind(file, stage)),
  );

  readonly #narrowings = memoize((backend: (typeof backends)[number] | undefined) => backend?.narrowing?.(this.#index));

  /** Nothing when text does not tell which files of that backend matter. */
  narrowingFor(file: string): Narrowing | undefined {
    return this.#narrowings(backendOf(file));
  }

  textOf(file: string): string {
    const record = this.#index.records.get(file);
    const text = (record && texts.get(record)) ?? this.#index.store.files.text(file) ?? "";
    if (record) texts.set(record, text);
    return text;
  }

  /** It counts only as a run's first need. A later one may follow from a mistake that the earlier gap has caused. */
  everything(stage: Stage): void {
    if (!this.isOpen && this.behind(stage).length > 0) this.all = stage;
  }

  file(file: string, stage: Stage): void {
    if (!this.#isWanting(file, stage)) return;
    const narrowing = this.narrowingFor(file);
    const together = narrowing ? [file] : this.behind(stage).filter((one) => backendOf(one) === backendOf(file));
    for (const one of together) this.files.set(one, stage);
    if (narrowing?.dependsOnImporters(file)) this.matching("imports", (own) => [own.mayImport(file)], file);
  }

  /** The files that pass any of some tests. With `like`, only those of that file's backend. */
  matching(stage: Stage, testsBy: (narrowing: Narrowing) => readonly TextTest[], like?: string): void {
    const behind = this.behind(stage);
    for (const backend of behind.length === 0 ? [] : backends) {
      // A template belongs to no backend, and is indexed with its component.
      if (like !== undefined && backend !== (backendOf(like) ?? backend)) continue;
      const narrowing = this.#narrowings(backend);
      const tests = narrowing && testsBy(narrowing);
      for (const file of behind)
        if (backend.reads(file) && this.#isWanting(file, stage))
          if (tests?.some((test) => test(file, this.textOf(file))) ?? true) this.file(file, stage);
    }
  }

  #isWanting(file: string, stage: Stage): boolean {
    return this.#isBehind(file, stage) && stageRank[this.files.get(file) ?? "none"] < stageRank[stage];
  }

  #isBehind(file: string, stage: Stage): boolean {
    const record = this.#index.records.get(file);
    return record !== undefined && isIndexed(record) && stageRank[record.stage] < stageRank[stage];
  }
}
