import { familyOf, isParsedFile, type Stage } from "@rie/model";
import type { FileRecord } from "@rie/store";
import type { Edit } from "@rie/typescript";
import {
  type Draft,
  focusOn,
  type Layout,
  Linker,
  type ProgramPlan,
  type ShapeChange,
  type World,
} from "@rie/typescript";
import type { Compiler } from "@rie/typescript/compiler";
import { type Assignment, assign } from "./assignment.ts";
import { dependentsOf, resolvingAnew } from "./invalidation.ts";
import { compiledRecords, isIndexed, type Ledger } from "./ledger.ts";
import { loadsOtherPackages } from "./loaded-packages.ts";
import { candidatesFor } from "./outside-files.ts";
import { outdateFamilies } from "./parsed-families.ts";
import type { Survey } from "./survey.ts";

export interface UpdateContext {
  readonly layout: Layout;
  readonly ledger: Ledger;
  /** Covers all that the compiler reads other than the sources. */
  readonly environment: string;
  readonly compiler: () => Promise<Compiler>;
  readonly onProgress: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** With more edits at once, as after a branch switch, comparing their shapes costs more than it saves. */
const mostComparedEdits = 40;

/** From this many files on, a few edits are indexed sooner without the rest of their program. */
const fewestFilesToFocus = 200;

/** One update of the index, inside a transaction: take in changes, work out what they outdate, and redo that. */
export class Update {
  readonly #context: UpdateContext;
  readonly #ledger: Ledger;
  readonly #drafts = new Map<string, Draft>();
  /** Of the files that no compiler reads: those with a new text, and those that were indexed. */
  readonly #rewritten = new Set<string>();
  #parsed: readonly string[] = [];
  #world: World | undefined;
  /** Whether the last assignment moved a file, whose imports may move others once they are known. */
  #regrouped = false;
  #startedCold: boolean | undefined;

  constructor(context: UpdateContext) {
    this.#context = context;
    this.#ledger = context.ledger;
  }

  /** The files that were indexed. */
  get redone(): readonly string[] {
    return [...this.#drafts.keys(), ...this.#parsed];
  }

  /** Records the changes, and sets back the stage of every file that they may affect. */
  async absorb(survey: Survey, everything: boolean): Promise<void> {
    const { changed, removed } = this.#absorbParsed(survey);
    const ledger = this.#ledger;
    const { graph, records, store } = ledger;
    const changes = new Map<string, ShapeChange>();
    const edits: Edit[] = [];
    const added: string[] = [];
    const gone = [...removed];
    const compares = !everything && changed.size <= mostComparedEdits;
    for (const file of removed) changes.set(file, records.get(file)?.reach === "module" ? "all" : "global");
    for (const [file, { hash, text, reach, skipped }] of changed) {
      const old = records.get(file);
      if (compares && old && !skipped && old.reach === reach) edits.push(...this.#editOf(old, text));
      changes.set(file, reach === "module" && (old?.reach ?? reach) === reach ? "all" : "global");
      if (!old || old.skipped) added.push(file);
      else if (skipped) gone.push(file);
      const place = { project: old?.project ?? "", program: old?.program ?? "" };
      ledger.put({ path: file, stamp: "", hash, reach, skipped, ...place, stage: "none", syntaxError: undefined });
      store.files.putText(file, text);
    }
    for (const file of removed) ledger.remove(file);

    const moved = this.#place();
    const stayed = edits.filter(({ file }) => !moved.has(file));
    if (stayed.length > 0) {
      const compiler = await this.#context.compiler();
      for (const entry of await compiler.shapeChanges(this.#worldForImports(compiler), stayed)) changes.set(...entry);
    }
    const suffixed = added.length > 0 && this.world.programs.some(({ options }) => options.moduleSuffixes);
    for (const file of everything || suffixed ? records.keys() : resolvingAnew(added, gone, graph)) moved.add(file);
    this.#outdate(moved, changes, graph);
  }

  /** Brings every file up to a stage. New imports can move a file to another project, which takes another round. */
  async reach(stage: Stage): Promise<void> {
    const ledger = this.#ledger;
    const parsed = ledger.behind(stage).filter(isParsedFile);
    if (parsed.length > 0) {
      const { updateParsed } = await import("./parsed-update.ts");
      this.#parsed = await updateParsed(this.#context, parsed, this.#rewritten);
    }
    for (let todo = ledger.behind(stage); todo.length > 0; todo = ledger.behind(stage)) {
      const before = ledger.graph;
      const renumbered = await this.#index(new Set(todo), stage);
      if (ledger.graph === before && renumbered.size === 0 && !this.#regrouped) continue;
      if (before.files.length > 0 && loadsOtherPackages(this.world, todo, before, ledger.graph)) {
        for (const file of ledger.records.keys()) if (!this.#drafts.has(file)) ledger.lower(file, "imports");
      }
      this.#outdate(this.#place(), new Map([...renumbered].map((file) => [file, "all"])), ledger.graph);
    }
    const { store } = ledger;
    const linker = new Linker(this.#drafts, (file) => store.files.declarations(file));
    for (const draft of this.#drafts.values()) {
      store.files.putDeclarations(draft.file, linker.declarationsOf(draft));
      if (draft.uses) store.uses.put(draft.file, linker.referencesOf(draft));
    }
  }

  /** The files beyond the scan that the index now depends on, there or not. */
  async outsidePaths(known: readonly string[]): Promise<string[]> {
    const paths = new Set<string>();
    const programs = new Set<string>();
    for (const { from, target } of this.#ledger.graph.allImports()) {
      if (target.kind === "unresolved") for (const path of target.paths.flatMap(candidatesFor)) paths.add(path);
      // The compiler makes a type of what a JSON file holds.
      if (target.kind === "asset") for (const path of target.paths) if (path.endsWith(".json")) paths.add(path);
      if (target.kind === "unindexed") programs.add(this.#ledger.records.get(from)?.program ?? "");
    }
    const { programs: plans } = this.world;
    if (programs.size > 0 || plans.some(({ unindexed }) => unindexed.length > 0))
      for (const path of known) paths.add(path);
    const readsOutside = (file: string): boolean =>
      this.#drafts.get(file)?.imports.some(({ target }) => target.kind === "unindexed") ?? false;
    const mayReadMore = ({ key, files, unindexed }: ProgramPlan): boolean =>
      unindexed.some((file) => !paths.has(file)) || (programs.has(key) && files.some(readsOutside));
    for (const plan of plans.filter(mayReadMore)) {
      for (const path of plan.unindexed) paths.add(path);
      for (const path of await (await this.#context.compiler()).outsideFiles(this.world, plan)) paths.add(path);
    }
    return [...paths].sort();
  }

  get world(): World {
    return this.#world ?? this.#worldOf(assign(this.#context.layout, this.#ledger.records, this.#ledger.graph));
  }

  /** Nothing when the index has no sound earlier text to compare with. */
  #editOf(old: FileRecord, after: string): Edit[] {
    const { path: file, program, hash } = old;
    const text = isIndexed(old) && hash !== "" ? this.#ledger.store.files.text(file) : undefined;
    return text === undefined ? [] : [{ file, program, before: { hash, text }, after }];
  }

  /** Takes in the files that no compiler reads, and returns the changes that are left. */
  #absorbParsed({ changed, removed }: Survey): Pick<Survey, "changed" | "removed"> {
    const ledger = this.#ledger;
    for (const [path, { text, ...source }] of changed) {
      if (!isParsedFile(path)) continue;
      const place = { project: "", program: familyOf(path) };
      ledger.put({ path, stamp: "", ...source, ...place, stage: "none", syntaxError: undefined });
      ledger.store.files.putText(path, text);
      this.#rewritten.add(path);
    }
    for (const file of removed.filter(isParsedFile)) ledger.remove(file);
    outdateFamilies(this.#context.layout, ledger);
    return {
      changed: new Map([...changed].filter(([file]) => !isParsedFile(file))),
      removed: removed.filter((file) => !isParsedFile(file)),
    };
  }

  /** Returns the files whose numbered keys changed, which outdates references to them whatever their shape did. */
  async #index(todo: ReadonlySet<string>, stage: Stage): Promise<Set<string>> {
    const ledger = this.#ledger;
    const known = ledger.graph;
    const renumbered = new Set<string>();
    const waiting = new Set(todo);
    this.#context.onProgress(0, todo.size);
    const compiler = await this.#context.compiler();
    await compiler.index(stage === "imports" ? this.#worldForImports(compiler) : this.world, todo, stage, (draft) => {
      const { file, symbols, imports, syntaxError } = draft;
      if (ledger.records.get(file)?.stage === "none") {
        if (known.has(file) && numberedKeys(ledger.store.symbols.inFile(file)) !== numberedKeys(symbols))
          renumbered.add(file);
        ledger.store.symbols.put(file, symbols);
        ledger.putImports(file, imports);
      }
      ledger.update(file, { stage, syntaxError });
      this.#drafts.set(file, draft);
      waiting.delete(file);
      this.#context.onProgress(todo.size - waiting.size, todo.size);
    });
    // These vanished or became unreadable since the survey. The empty hash makes the next one look again.
    for (const file of waiting) ledger.update(file, { hash: "", stamp: "", skipped: "the compiler could not read it" });
    return renumbered;
  }

  /**
   * A command ends after one update, so the first loads only the files without facts and what they need. A server
   * gains from having whole programs at hand. References need those too: their order decides between merged globals.
   */
  #worldForImports(compiler: Compiler): World {
    const { records } = this.#ledger;
    this.#startedCold ??= compiler.isCold;
    if (!this.#startedCold || records.size < fewestFilesToFocus) return this.world;
    const roots = new Set(this.#ledger.behind("imports"));
    if (roots.size * 4 > records.size) return this.world;
    return focusOn(this.world, { roots, graph: { importsOf: this.world.importsOf, changed: roots } });
  }

  /** Assigns projects and programs, and returns the files that changed theirs. */
  #place(): Set<string> {
    const { records, graph } = this.#ledger;
    const assignment = assign(this.#context.layout, records, graph);
    const moved = new Set<string>();
    this.#regrouped = false;
    for (const { path, project, program } of records.values()) {
      if (isParsedFile(path)) continue;
      const place = assignment.places.get(path) ?? { project: "", program: "" };
      if (place.project === project && place.program === program) continue;
      this.#ledger.update(path, { ...place, stage: "none" });
      this.#regrouped = true;
      // A file that only now joins was either new, which is handled as that, or was being read through imports already.
      if (program !== "") moved.add(path);
    }
    if (this.#regrouped || !this.#world) this.#worldOf(assignment);
    return moved;
  }

  #worldOf({ programs }: Assignment): World {
    const { layout, environment } = this.#context;
    const importsOf: World["importsOf"] = (file) => this.#ledger.graph.importsOf(file);
    this.#world = { layout, programs, files: compiledRecords(this.#ledger.records), importsOf, environment };
    return this.#world;
  }

  /** `moved` files are redone whole, though their text may be the same. */
  #outdate(moved: ReadonlySet<string>, changes: Map<string, ShapeChange>, graph: Ledger["graph"]): void {
    const ledger = this.#ledger;
    for (const file of moved) {
      ledger.lower(file, "none");
      this.#drafts.delete(file);
      if (changes.get(file) !== "global")
        changes.set(file, ledger.records.get(file)?.reach === "module" ? "all" : "global");
    }
    for (const [file, stage] of dependentsOf(changes, graph, ledger.records)) ledger.lower(file, stage);
  }
}

function numberedKeys(symbols: Draft["symbols"]): string {
  const keys = symbols.map(({ key }) => key).filter((key) => key.includes("@"));
  return keys.sort().join();
}
