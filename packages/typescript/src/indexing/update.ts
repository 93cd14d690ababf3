import {
  type BackendUpdate,
  type FileRecord,
  type ImportGraph,
  type IndexWriter,
  isCompilerSource,
  isIndexed,
  memoize,
  type SourceChange,
  type SourceChanges,
  type Stage,
} from "@rie/model";
import { TemplateUpdate } from "../angular/template-update.ts";
import type { TypeScriptIndex } from "../backend.ts";
import { focusOn } from "../check/focus.ts";
import type { Compiler } from "../compiler/compiler.ts";
import type { Edit } from "../compiler/shape-changes.ts";
import { startCompiler } from "../compiler/start-compiler.ts";
import type { CompilerState } from "../compiler/state.ts";
import { currentCompilerState } from "../compiler/state-of.ts";
import { assign } from "../projects/assignment.ts";
import type { Address } from "../resolve/found.ts";
import { Linker } from "../resolve/linker.ts";
import type { UnlinkedFile } from "../resolve/resolve-file.ts";
import { isEmpty, type ShapeChange } from "../syntax/shape/compare-shapes.ts";
import { seeingThroughGenerated } from "./generated-users.ts";
import { dependentsOf, loadsOtherPackages, resolvingAnew } from "./invalidation.ts";
import { canNarrow } from "./narrowing.ts";
import { outsidePaths } from "./outside-paths.ts";

/** With more edits at once, as after a branch switch, comparing their shapes costs more than it saves. */
const mostComparedEdits = 40;

/** From this many files on, a few edits are indexed sooner without the rest of their program. */
const fewestFilesToFocus = 200;

const filesPerFlush = 250;

/** Keeps files in their programs, and redoes those that a change of shape reaches. */
export class ProgramUpdate implements BackendUpdate {
  isPartial: boolean;
  readonly #index: TypeScriptIndex;
  readonly #writer: IndexWriter;
  readonly #unlinked = new Map<string, UnlinkedFile>();
  readonly #templates: TemplateUpdate | undefined;
  #knownState: CompilerState | undefined;
  /** Whether the last assignment moved a file, whose imports may move others once they are known. */
  #regrouped = false;
  #startedCold: boolean | undefined;

  constructor(index: TypeScriptIndex, writer: IndexWriter) {
    this.#index = index;
    this.#writer = writer;
    this.#templates = index.layout.angular && new TemplateUpdate(index, writer, this.#unlinked);
    this.isPartial = canNarrow(index.layout) && this.#sources().some(({ stage }) => stage === "none");
  }

  async invalidate({ files: all, graphBefore, isEnvironmentNew }: SourceChanges): Promise<void> {
    const files = all.filter(({ file }) => isCompilerSource(file));
    // The imports of a partial index do not tell whom a change reaches.
    if ((this.isPartial || isEnvironmentNew) && canNarrow(this.#index.layout)) {
      if (files.length > 0 || isEnvironmentNew || this.#place().size > 0) this.#startOver();
      return;
    }
    const changes = new Map<string, ShapeChange>();
    const added: string[] = [];
    const gone: string[] = [];
    for (const { file, before, after } of files) {
      changes.set(file, [before, after].every((side) => !side || side.reach === "module") ? "all" : "global");
      if (after && (!before || before.skipped)) added.push(file);
      else if (!after || after.skipped) gone.push(file);
    }
    const moved = this.#place();
    const compares = !isEnvironmentNew && files.filter(({ after }) => after).length <= mostComparedEdits;
    const edits = compares ? files.filter(({ file }) => !moved.has(file)).flatMap(editOf) : [];
    if (edits.length > 0) {
      const compiler = await this.#index.servers.get(startCompiler);
      for (const entry of await compiler.shapeChanges(this.#stateForImports(compiler), edits)) changes.set(...entry);
    }
    const suffixed = added.length > 0 && this.#state.programs.some(({ options }) => options.moduleSuffixes);
    const anew = isEnvironmentNew || suffixed ? this.#state.files.keys() : resolvingAnew(added, gone, graphBefore);
    for (const file of anew) moved.add(file);
    this.#outdate(moved, changes, graphBefore);
    this.#templates?.invalidate(all, graphBefore);
  }

  /** New imports can move a file to another project, which sets it back. */
  async index(
    files: readonly string[],
    stage: Stage,
    onProgress: (done: number, total: number) => void,
  ): Promise<void> {
    const before = this.#index.graph;
    const renumbered = await this.#resolve(new Set(files), stage, onProgress);
    for (let targets = this.#unreadTargets(files); targets.size > 0; targets = this.#unreadTargets(targets))
      await this.#resolve(targets, "imports", onProgress);
    this.#templates?.follow(files, stage);
    const { graph } = this.#index;
    if (graph === before && renumbered.size === 0 && !this.#regrouped) return;
    if (!this.isPartial && before.files.length > 0 && loadsOtherPackages(this.#state, files, before, graph)) {
      for (const file of this.#state.files.keys())
        if (!this.#unlinked.has(file)) this.#writer.invalidate(file, "imports");
    }
    const moved = this.#place();
    const hasUnread = this.isPartial && moved.size > 0 && this.#sources().some(({ path }) => !graph.has(path));
    const changes = [...(hasUnread ? moved : renumbered)].map((file) => [file, hasUnread ? "global" : "all"] as const);
    this.#outdate(moved, new Map(changes), this.#index.graph);
  }

  link(): void {
    const linker = this.#linker();
    for (const one of this.#unlinked.values()) {
      const declarations = linker.declarationsOf(one);
      this.#writer.put(one.file, { declarations, ...(one.uses && { references: linker.referencesOf(one) }) });
    }
    this.#templates?.link(linker);
  }

  outsidePaths(known: readonly string[]): Promise<string[]> {
    return outsidePaths(this.#index, this.#state, known, (file) => this.#unlinked.get(file)?.imports ?? []);
  }

  get #state(): CompilerState {
    this.#knownState ??= currentCompilerState(this.#index);
    return this.#knownState;
  }

  #linker(): Linker {
    return new Linker(this.#unlinked, (file) => this.#index.store.files.declarations(file));
  }

  /** Stores the uses of each file whose targets have all been read, so that they do not pile up until the end. */
  #flush(): void {
    const linker = this.#linker();
    const isRead = (file: string): boolean =>
      this.#unlinked.has(file) || this.#index.records.get(file)?.stage === "references";
    for (const one of this.#unlinked.values()) {
      if (!one.uses || !linker.canLink(one.uses, isRead)) continue;
      this.#writer.put(one.file, { references: linker.referencesOf(one) });
      this.#unlinked.set(one.file, { ...one, uses: undefined });
    }
  }

  #sources(): FileRecord[] {
    return [...this.#index.records.values()].filter((record) => isCompilerSource(record.path) && isIndexed(record));
  }

  #startOver(): void {
    for (const file of this.#index.records.keys()) if (isCompilerSource(file)) this.#writer.forget(file);
    this.#place();
    this.isPartial = true;
  }

  /** The files that declare what some others use, where the linker cannot go by the store. */
  #unreadTargets(files: Iterable<string>): Set<string> {
    const { records, store } = this.#index;
    const stored = memoize((file: string) => store.files.declarations(file));
    const isUnread = ({ file, index }: Address): boolean => {
      const record = records.get(file);
      if (!record || !isIndexed(record) || record.stage === "references") return false;
      if (record.stage === "none") return true;
      // A declaration that passes on another file's name may be outdated together with the references.
      const ids = this.isPartial || this.#unlinked.has(file) ? undefined : stored(file)?.get(index);
      return ids !== undefined && ids[0]?.file !== file;
    };
    const targets = new Set<string>();
    for (const file of this.#sources().some(({ stage }) => stage !== "references") ? files : []) {
      const { uses = [], declarations = [] } = this.#unlinked.get(file) ?? {};
      for (const answer of new Set([...uses.map(({ answer }) => answer), ...declarations.values()]))
        if (typeof answer === "object") for (const one of answer.addresses) if (isUnread(one)) targets.add(one.file);
    }
    return targets;
  }

  /** Returns the files whose numbered keys changed, which outdates references to them whatever their shape did. */
  async #resolve(
    files: ReadonlySet<string>,
    stage: Stage,
    onProgress: (done: number, total: number) => void,
  ): Promise<Set<string>> {
    const { records, store, graph: known, servers } = this.#index;
    const writer = this.#writer;
    const renumbered = new Set<string>();
    const waiting = new Set(files);
    onProgress(0, files.size);
    const compiler = await servers.get(startCompiler);
    await compiler.index(stage === "imports" ? this.#stateForImports(compiler) : this.#state, files, stage, (one) => {
      const { file, symbols, imports, syntaxError } = one;
      if (records.get(file)?.stage === "none") {
        if (known.has(file) && numberedKeys(store.symbols.inFile(file)) !== numberedKeys(symbols)) renumbered.add(file);
        writer.put(file, { symbols, imports });
      }
      writer.update(file, { stage, syntaxError });
      this.#unlinked.set(file, one);
      waiting.delete(file);
      if (stage === "references" && !this.#templates && (files.size - waiting.size) % filesPerFlush === 0)
        this.#flush();
      onProgress(files.size - waiting.size, files.size);
    });
    // These vanished or became unreadable since they were hashed. The empty hash makes the next update look again.
    for (const file of waiting) writer.update(file, { hash: "", stamp: "", skipped: "the compiler could not read it" });
    return renumbered;
  }

  /**
   * A command ends after one update, so the first loads only the files without facts and what they need. A server
   * gains from having whole programs at hand. References need those too: their order decides between merged globals.
   */
  #stateForImports(compiler: Compiler): CompilerState {
    const state = this.#state;
    this.#startedCold ??= compiler.isCold;
    if (this.isPartial || !this.#startedCold || state.files.size < fewestFilesToFocus) return state;
    const roots = new Set(this.#writer.behind("imports").filter(isCompilerSource));
    if (roots.size * 4 > state.files.size) return state;
    return focusOn(state, { roots, graph: { importsOf: state.importsOf, changed: roots } });
  }

  /** Assigns projects and programs, and returns the files that changed theirs. */
  #place(): Set<string> {
    const { layout, records, graph } = this.#index;
    const { programs, places } = assign(layout, records, graph);
    const moved = new Set<string>();
    this.#regrouped = false;
    for (const { path, project, program } of records.values()) {
      const place = places.get(path) ?? { project: "", program: "" };
      if (!isCompilerSource(path) || (place.project === project && place.program === program)) continue;
      this.#writer.update(path, { ...place, stage: "none" });
      this.#regrouped = true;
      // A file that only now joins was either new, which is handled as that, or was being read through imports already.
      if (program !== "") moved.add(path);
    }
    if (this.#regrouped || !this.#knownState) this.#knownState = currentCompilerState(this.#index, programs);
    return moved;
  }

  /** `moved` files are redone whole, though their text may be the same. */
  #outdate(moved: ReadonlySet<string>, changes: Map<string, ShapeChange>, graph: ImportGraph): void {
    const { records } = this.#index;
    for (const file of moved) {
      this.#writer.invalidate(file, "none");
      this.#unlinked.delete(file);
      if (changes.get(file) !== "global") changes.set(file, records.get(file)?.reach === "module" ? "all" : "global");
    }
    const dependents = dependentsOf(changes, graph, records);
    for (const [file, stage] of dependents) this.#writer.invalidate(file, stage);
    const reshaped = [...changes].flatMap(([file, change]) => (isEmpty(change) ? [] : file));
    for (const file of seeingThroughGenerated(this.#index.layout, [...reshaped, ...dependents.keys()]))
      if (records.has(file) && !this.#unlinked.has(file)) this.#writer.invalidate(file, "imports");
  }
}

/** Nothing when the index has no sound earlier text to compare with. */
function editOf({ file, before, after }: SourceChange): Edit[] {
  if (before?.text === undefined || !isIndexed(before) || before.hash === "") return [];
  if (!after || after.skipped || after.reach !== before.reach) return [];
  return [{ file, program: before.program, before: { hash: before.hash, text: before.text }, after: after.text }];
}

function numberedKeys(symbols: UnlinkedFile["symbols"]): string {
  const keys = symbols.map(({ key }) => key).filter((key) => key.includes("@"));
  return keys.sort().join();
}
