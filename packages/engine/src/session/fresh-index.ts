import { hashOf } from "@rie/files";
import {
  assign,
  compiledRecords,
  Index,
  Ledger,
  movedSince,
  OutsideFiles,
  survey,
  Update,
  type UpdateContext,
} from "@rie/indexer";
import type { Stage } from "@rie/model";
import { version } from "@rie/model";
import type { IndexStore } from "@rie/store";
import type { Layout, World } from "@rie/typescript";
import type { Compiler } from "@rie/typescript/compiler";
import type { CompilerSlot } from "./compiler-slot.ts";
import type { Progress } from "./session.ts";
import type { Setup, SetupSource } from "./settings/setup-source.ts";
import type { IndexFile } from "./storage/index-file.ts";

/** The call on whose behalf the index is brought up to date. */
export interface Call {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  readonly compiler: () => Promise<Compiler>;
  /** Collects the files that are indexed. */
  readonly redone: Set<string>;
}

/** Files that keep changing under the compiler get this many tries, and then a note. */
const mostRounds = 3;

/** One repository's index, which is compared with the disk whenever it is asked for. */
export class FreshIndex {
  readonly #setup: SetupSource;
  readonly #file: IndexFile;
  readonly #compiler: CompilerSlot;
  readonly #worlds = new WeakMap<Index, World>();
  #ledger: Ledger | undefined;
  #outside: { readonly stored: string; readonly layout: Layout; readonly files: OutsideFiles } | undefined;
  #view: { readonly setup: Setup; readonly revision: string | undefined; readonly index: Index } | undefined;

  constructor(setup: SetupSource, file: IndexFile, compiler: CompilerSlot) {
    this.#setup = setup;
    this.#file = file;
    this.#compiler = compiler;
  }

  /** The index as the files are now, up to a stage. It takes the lock, which the caller releases. */
  async upTo(call: Call, stage: Exclude<Stage, "none">): Promise<Index> {
    for (let round = 1; ; round++) {
      const setup = await this.#enter(call);
      const moving = await this.#bringUp(call, setup, stage);
      if (moving.length > 0 && round < mostRounds) continue;
      const { revision, graph, store, records } = this.#currentLedger();
      if (this.#view?.setup !== setup || this.#view.revision !== revision || this.#view.index.store !== store) {
        const late =
          moving.length > 0
            ? [`${moving[0]} kept changing while it was read, so the answer may mix its versions.`]
            : [];
        this.#view = {
          setup,
          revision,
          index: new Index(setup.layout, records, graph, store, [...setup.warnings, ...late]),
        };
      }
      return this.#view.index;
    }
  }

  worldOf(index: Index): World {
    const { layout, records, graph } = index;
    const world = this.#worlds.get(index) ?? {
      layout,
      programs: assign(layout, records, graph).programs,
      files: compiledRecords(records),
      importsOf: (file: string) => graph.importsOf(file),
      environment: this.#environment(layout, this.#currentLedger()),
    };
    this.#worlds.set(index, world);
    return world;
  }

  async discard(call: Call): Promise<IndexStore> {
    await this.#enter(call);
    this.#file.discard();
    await this.#compiler.stop();
    return this.#file.open();
  }

  /** Drops what queries have loaded and derived. */
  forgetView(): void {
    this.#view = undefined;
  }

  /** Returns the files that changed while the compiler was reading. */
  async #bringUp(call: Call, setup: Setup, stage: Exclude<Stage, "none">): Promise<string[]> {
    const { layout, config } = setup;
    const context = this.#context(call, setup, stage);
    const { ledger, environment } = context;
    const { store } = ledger;
    const found = survey(layout, ledger.records, config.limits.maxFileBytes);
    const foreign = store.setting("environment") !== environment;
    const differs = foreign || found.changed.size + found.removed.length > 0 || store.setting("layout") !== layout.key;
    const facts = differs || ledger.behind(stage).length > 0;
    if (!facts && found.stamps.size === 0) return [];

    this.#ledger = undefined;
    const moving = await store.transaction(async () => {
      const update = new Update(context);
      if (differs) await update.absorb(found, foreign);
      for (const [file, stamp] of found.stamps) ledger.update(file, { stamp });
      let moving: string[] = [];
      if (facts) {
        await update.reach(stage);
        const outside = await update.outsidePaths(foreign ? [] : this.#outsideFiles(layout, ledger).paths);
        store.putSetting("outside", JSON.stringify(outside));
        store.putSetting("environment", this.#environment(layout, ledger));
        store.putSetting("layout", layout.key);
        moving = movedSince(layout, found);
        for (const file of moving) ledger.update(file, { hash: "", stamp: "" });
        for (const file of update.redone) call.redone.add(file);
      }
      ledger.save({ facts });
      return moving;
    });
    this.#ledger = ledger;
    // The compiler may hold a version of these files that no hash describes.
    if (moving.length > 0) await this.#compiler.stop();
    return moving;
  }

  /** Takes the lock, and returns the set-up as it is from then on. */
  async #enter(call: Call): Promise<Setup> {
    const setup = await this.#setup.current();
    if (this.#file.held) return setup;
    const waited = await this.#file.acquire(call.signal, () =>
      call.onProgress({ phase: "waiting", done: 0, total: 0 }),
    );
    return waited ? this.#setup.current() : setup;
  }

  #context(call: Call, { layout }: Setup, phase: Exclude<Stage, "none">): UpdateContext {
    const ledger = this.#currentLedger();
    const onProgress = (done: number, total: number): void => call.onProgress({ phase, done, total });
    return {
      layout,
      ledger,
      environment: this.#environment(layout, ledger),
      compiler: () => call.compiler(),
      onProgress,
      signal: call.signal,
    };
  }

  #currentLedger(): Ledger {
    const store = this.#file.open();
    if (!this.#ledger?.isCurrent(store)) this.#ledger = new Ledger(store);
    return this.#ledger;
  }

  #environment(layout: Layout, ledger: Ledger): string {
    return environmentOf(layout, this.#outsideFiles(layout, ledger));
  }

  #outsideFiles(layout: Layout, { store }: Ledger): OutsideFiles {
    const stored = store.setting("outside") ?? "[]";
    if (this.#outside?.stored !== stored || this.#outside.layout !== layout || this.#outside.files.changed()) {
      this.#outside = { stored, layout, files: new OutsideFiles(layout, JSON.parse(stored)) };
    }
    return this.#outside.files;
  }
}

/** When this changes, every file is redone. */
export function environmentOf(layout: Layout, outside: OutsideFiles): string {
  return hashOf([version, layout.environment, outside.fingerprint].join());
}
