import { Observations } from "@rie/files";
import {
  type Backend,
  compareText,
  declarationFileOf,
  type FileRecord,
  type FileRole,
  groupBy,
  type ImportGraph,
  LineMap,
  memoize,
  type Narrowing,
  type Reference,
  type Servers,
  type SymbolFact,
  type SymbolId,
  type TextTest,
  type UnsavedFiles,
} from "@rie/model";
import type { IndexStore } from "@rie/store";
import { type BackendIndex, backendOf } from "./backends.ts";
import { Demand } from "./demand/demand.ts";
import { PartialGraph } from "./demand/partial-graph.ts";
import { inSameFamily, traitsOf } from "./language-of.ts";
import type { Layout } from "./layout.ts";
import { type Basis, bearsOn, configNotes, partialNotes } from "./partial-notes.ts";
import { reExportsOf } from "./targets/re-exports.ts";

interface Subject {
  readonly name?: string | undefined;
  readonly file?: string | undefined;
}

/** What a cache holds before it starts over, in files. */
const cacheSize = 3000;

/** A larger file that is no source holds data, and wires nothing. */
const mostBytes = 1_000_000;

/**
 * One state of the index, as queries read it. It is replaced when anything changes, so it can keep what it loads.
 * Whatever is asked of it and not indexed yet is noted in `demand`. Only `store` and `held` give just what is there.
 */
export class Index implements BackendIndex {
  readonly layout: Layout;
  readonly records: ReadonlyMap<string, FileRecord>;
  readonly graph: ImportGraph;
  readonly store: IndexStore;
  readonly environment: string;
  readonly servers: Servers;
  readonly unsaved: UnsavedFiles | undefined;
  readonly warnings: readonly string[];
  readonly held: BackendIndex;
  readonly demand: Demand;
  readonly #disk = new Observations();
  #notes: readonly string[] | undefined;

  constructor(held: BackendIndex, warnings: readonly string[]) {
    const { layout, records, graph, store, environment, servers } = held;
    this.demand = new Demand(held);
    const isWhole = this.demand.behind("imports").length === 0;
    this.held = isWhole ? this : held;
    this.layout = layout;
    this.records = records;
    this.graph = isWhole ? graph : new PartialGraph(graph, this.demand);
    this.store = store;
    this.environment = environment;
    this.servers = servers;
    this.unsaved = held.unsaved;
    this.warnings = warnings;
  }

  /** The ways in which the index is partial. */
  get notes(): readonly string[] {
    this.#notes ??= [...this.setupNotes, ...partialNotes(this, this.graph.allImports(), () => true)];
    return this.#notes;
  }

  /** Those about the settings and the configs. */
  get setupNotes(): string[] {
    return [...this.warnings, ...configNotes(this)];
  }

  /** Those that could leave a hole in an answer. Any file that was not read whole could hold a part of it. */
  notesOn(basis: Basis): string[] {
    if (
      Object.values(basis)
        .flat()
        .every((part) => !part)
    )
      return [];
    const imports = this.held.graph.allImports().filter(bearsOn(this, basis));
    const bears = basis.usesOf ? this.#mayHold(basis.usesOf) : () => true;
    return [
      ...(basis.wholeGraph || basis.checked?.length ? this.setupNotes : []),
      ...partialNotes(this, imports, bears),
    ];
  }

  /** Those for a question about a name or a file. It leaves out the files that could hold no part of the answer. */
  notesAbout(subject: Subject): string[] {
    return this.notesWhere(this.#mayHold(subject));
  }

  /** Those about the settings, and about some files, whose imports must have been demanded. */
  notesWhere(bears: (file: string) => boolean): string[] {
    return [...this.setupNotes, ...partialNotes(this, this.held.graph.allImports(), bears)];
  }

  #mayHold({ name, file: home }: Subject): (file: string) => boolean {
    const { demand } = this;
    const testsBy = memoize((narrowing: Narrowing): TextTest[] => [
      (file) => file === home,
      ...(name === undefined ? [] : [narrowing.mayName(name)]),
      ...(name !== undefined && home !== undefined ? [narrowing.mayImport(home, name)] : []),
    ]);
    demand.matching("imports", testsBy);
    return memoize((file: string): boolean => {
      const narrowing = demand.narrowingFor(file);
      return !narrowing || testsBy(narrowing).some((test) => test(file, demand.textOf(file)));
    });
  }

  /** The text that was indexed, so that evidence always matches its line number. */
  readonly lines = perFile((file) => new LineMap(this.store.files.text(file) ?? "", traitsOf(file)));

  /** A source's text as it was indexed, or another file's as it was first read in this state. */
  textOf(file: string): string | undefined {
    if (this.records.has(file)) return this.store.files.text(file);
    if (this.unsaved?.has(file)) return this.unsaved.get(file);
    return this.#disk.textUpTo(`${this.layout.root}/${file}`, mostBytes);
  }

  /** Whether a file that is no source has changed since `textOf` read it. */
  isOutdated(): boolean {
    return this.#disk.changed();
  }

  readonly symbolsIn = perFile((file): ReadonlyMap<string, SymbolFact> => {
    this.demand.file(file, "imports");
    return new Map(this.store.symbols.inFile(file).map((symbol) => [symbol.key, symbol]));
  });

  symbolsNamed(name: string): SymbolFact[] {
    this.demand.matching("imports", (narrowing) => [narrowing.mayName(name)]);
    return this.store.symbols.named(name);
  }

  symbolNames(): string[] {
    this.demand.everything("imports");
    return this.store.symbols.names();
  }

  /** The other files that export a symbol, each with the names that it, or a namespace around it, has there. */
  reExportsOf(symbol: SymbolFact): Map<string, Set<string>> {
    return reExportsOf(this, symbol, (file, name) => {
      this.demand.matching("imports", (narrowing) => [narrowing.mayImport(file, name)], file);
      return this.held.graph.importersOf(file);
    });
  }

  /** In source order. */
  readonly referencesFrom = perFile((file): readonly Reference[] => {
    this.demand.file(file, "references");
    return this.store.uses.from(file).sort(byPlace);
  });

  /** The uses of an outdated file stay in the store until it is redone. */
  readonly #isCurrent = ({ file }: Reference): boolean => this.records.get(file)?.stage === "references";

  readonly #referencesInto = perFile((file) =>
    groupBy(this.store.uses.into(file).filter(this.#isCurrent).sort(byPlace), ({ target }) => target?.key),
  );

  readonly #byHolder = perFile((file) => groupBy(this.referencesFrom(file), ({ within }) => within));
  readonly #byCaller = perFile((file) => groupBy(this.referencesFrom(file), ({ caller }) => caller));
  readonly #members = perFile((file) => groupBy(this.symbolsIn(file).values(), ({ parent }) => parent));

  membersOf({ file, key }: SymbolId): readonly SymbolFact[] {
    return this.#members(file).get(key) ?? [];
  }

  /** The uses whose innermost symbol is `key`, or without one, those outside every symbol. */
  referencesWithin(file: string, key: string | undefined): readonly Reference[] {
    return this.#byHolder(file).get(key) ?? [];
  }

  /** The uses whose innermost function or class is `key`, or without one, those of top-level code. */
  referencesBy(file: string, key: string | undefined): readonly Reference[] {
    return this.#byCaller(file).get(key) ?? [];
  }

  symbol({ file, key }: SymbolId): SymbolFact | undefined {
    return this.symbolsIn(file).get(key);
  }

  /** By file and line. Uses that the compiler binds to a hand-written declaration file count for the script beside it. */
  referencesTo({ file, key }: SymbolId): readonly Reference[] {
    const own = this.#referencesInto(file).get(key) ?? [];
    if (this.demand.behind("references").length > 0) this.#demandUses(`${file}\0${key}`);
    const types = declarationFileOf(file);
    return types !== undefined && this.graph.has(types)
      ? [...own, ...this.referencesTo({ file: types, key })].sort(byPlace)
      : own;
  }

  readonly #demandUses = memoize((id: string): void => {
    const [file = "", key = ""] = id.split("\0");
    const symbol = this.symbol({ file, key });
    if (!symbol) return;
    this.demand.file(file, "references");
    const testsBy = (narrowing: Narrowing): TextTest[] => [
      ...(symbol.name === "default" ? [] : [narrowing.mayName(symbol.name)]),
      ...narrowing.mayUseAlias(symbol, this.#referencesInto(file).get(key) ?? [], this.reExportsOf(symbol)),
    ];
    this.demand.matching("references", testsBy, file);
  });

  /** The calls without a target that have a symbol's name, in the languages that could mean it. */
  unresolvedCalls({ file, name }: Pick<SymbolFact, "file" | "name">): Reference[] {
    this.demand.matching("references", (narrowing) => [narrowing.mayName(name)], file);
    const isCall = ({ kind }: Reference): boolean => kind === "call" || kind === "new" || kind === "jsx";
    // A template is in the language of its component.
    const sourceOf = (one: string): string => (backendOf(one) ? one : (this.graph.importersOf(one)[0]?.from ?? one));
    return this.store.uses
      .unresolvedCalls(name)
      .filter(this.#isCurrent)
      .filter((use) => isCall(use) && inSameFamily(sourceOf(use.file), file));
  }

  hasRole(file: string, role: FileRole): boolean {
    const backend = backendOf(file);
    return backend !== undefined && this.#roles(backend)(file, role);
  }

  /** The files with any of some roles, sorted. */
  filesWith(...roles: FileRole[]): ReadonlySet<string> {
    const found =
      this.#byRoles.get(roles.join()) ??
      new Set(this.graph.files.filter((file) => roles.some((role) => this.hasRole(file, role))));
    this.#byRoles.set(roles.join(), found);
    return found;
  }

  readonly #byRoles = new Map<string, ReadonlySet<string>>();
  readonly #roles = perFile((backend: Backend<BackendIndex>) => backend.roles(this, (role) => this.filesWith(role)));

  excerpt({ file, line, column }: Pick<Reference, "file" | "line" | "column">): string {
    return this.lines(file).excerpt(line, column);
  }
}

export function byPlace(a: Reference, b: Reference): number {
  return compareText(a.file, b.file) || a.line - b.line || a.column - b.column;
}

export function perFile<T, Key = string>(load: (file: Key) => T): (file: Key) => T {
  return memoize(load, cacheSize);
}
