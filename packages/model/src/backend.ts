import type { CompareApi } from "./api.ts";
import type { Diagnostic } from "./diagnostic.ts";
import type { UnsavedFiles } from "./editing/change-set.ts";
import type { Check } from "./editing/check.ts";
import type { CheckerState, Fallback } from "./editing/checker.ts";
import type { Refactor } from "./editing/refactor.ts";
import type { RieError } from "./error.ts";
import type { FileFacts, FileRecord, FileRole, Reach, Stage } from "./file.ts";
import type { FileOutline } from "./file-outline.ts";
import type { ImportGraph } from "./graph/import-graph.ts";
import type { Documented, Libraries } from "./library.ts";
import type { Reference } from "./reference.ts";
import type { Sketch } from "./sketch.ts";
import type { SymbolFact, SymbolId } from "./symbol.ts";

/**
 * All that RIE knows of some languages. A definition holds no state and is cheap to import: each member loads what it
 * needs. `Index` is what the backend needs of the index, such as its own share of the layout.
 */
export interface Backend<Index extends IndexState> {
  /** Whether a file is one of its sources, by its name. */
  reads(file: string): boolean;
  /** Without a compiler, only a type that follows from declarations is known. */
  readonly hasCompiler: boolean;
  /** Absent when only a file's importers ever see its declarations. */
  reachOf?(file: string, text: string): Reach;
  /** `index` shows each change that `writer` makes. */
  startUpdate(index: Index, writer: IndexWriter): Promise<BackendUpdate>;
  /** Without it, a question that needs one of its files has them all indexed. */
  narrowing?(index: Index): Narrowing | undefined;
  /** Tells from a file's text which sources it may load as it runs. Nothing for a file whose text leaves a doubt. */
  loadsByText?(index: Index): Promise<(file: string, text: string) => string[] | undefined>;
  /** Tells the roles of its files in one state of the index. `filesWith` answers for all backends. */
  roles(
    index: Index & Texts,
    filesWith: (role: FileRole) => ReadonlySet<string>,
  ): (file: string, role: FileRole) => boolean;
  /** The text is only parsed, and no other file is read. */
  outline(servers: Servers, file: string, text: string): Promise<FileOutline>;
  /** As for an outline, the text is only parsed. */
  sketch(servers: Servers, file: string, text: string): Promise<Sketch>;
  /** Nothing, when the name is not there. */
  lookUp(index: Index, query: NameQuery): Promise<Meaning | undefined>;
  /** One for each kind of install that its sources use. */
  libraries(index: Index): Promise<Libraries[]>;
  /** What is wrong with the settings that only a compiler can tell, in sentences that give the remedy. */
  configProblems?(index: Index): Promise<string[]>;
  /** The other files whose text it reads, such as settings and templates. */
  readsBesides?(file: string, layout: Index["layout"]): boolean;
  /** Whether its sources import files of no language, so that it moves those. */
  readonly importsAssets?: boolean;
  /** Whether a local or a private member that nothing reads is an error in a file. */
  refusesUnread?(index: Index, file: string): boolean;
  /** The user's own checkers for the languages of some files. */
  checkers?(root: string, files: readonly string[], isTrusted: boolean): Promise<CheckerState[]>;
  /** Each serves one call. */
  check(index: Index): Promise<Check>;
  refactor(index: Index): Promise<Refactor>;
  /** Reads what its libraries offer their users, as far as some changed files bear on it. The index must be complete. */
  publicApi(index: Index & Texts, changed: ReadonlySet<string>): Promise<CompareApi<Index & Texts>>;
  /** Tries a removal in memory. */
  readonly removal?: {
    /**
     * The files whose types a change of `files` could alter, those included. Of the `named` files, the users of
     * their symbols are known already, so they add only those that see them in another way.
     */
    dependentsOf(index: Index, files: Iterable<string>, named?: Iterable<string>): Set<string>;
    /** The errors that it adds to `files`, and the version of the compiler that says so. */
    errorsIn(index: Index, removal: Removal, files: readonly string[]): Promise<RemovalErrors>;
  };
}

/** Tells from their text which files could hold an answer. A test may pass too many files, and never too few. */
export interface Narrowing {
  /** Whether a file may declare or use a name. */
  mayName(name: string): TextTest;
  /** Whether a file may import another. With a name, whether it may also pass that export on. */
  mayImport(file: string, passedOn?: string): TextTest;
  /** Whether a file may use a symbol by a name other than its own, given the uses and exports that are known so far. */
  mayUseAlias(symbol: SymbolFact, uses: readonly Reference[], offers: Offers): TextTest[];
  /** Whether the importers of a file decide how it is read. */
  dependsOnImporters(file: string): boolean;
}

export type TextTest = (file: string, text: string) => boolean;

/** The files that export a symbol, each with the names that it has there. */
export type Offers = ReadonlyMap<string, ReadonlySet<string>>;

/** Reads a file, source or not. A state of the index ends when one that it has read changes. */
export interface Texts {
  textOf(file: string): string | undefined;
}

/** One state of the index. */
export interface IndexState {
  /** Each backend knows its own share. */
  readonly layout: object;
  readonly records: ReadonlyMap<string, FileRecord>;
  readonly graph: ImportGraph;
  /** Changes when something that a compiler reads, other than the sources, does. */
  readonly environment: string;
  readonly servers: Servers;
  /** Set for a state that is not the disk's. */
  readonly unsaved?: UnsavedFiles | undefined;
}

/** A repository's compilers. Each starts at first need, is replaced when it has died, and ends when idle. */
export interface Servers {
  readonly root: string;
  /** Whether the user lets those start that a repository can make run its programs. */
  readonly isTrusted: boolean;
  /** Where they may keep what they have worked out, if anywhere. Ask at each call, since it can move. */
  cacheDirectory(name: string): string | undefined;
  get<S extends Server>(start: StartServer<S>): Promise<S>;
}

/** `files` tells how large the repository is. */
export type StartServer<S extends Server = Server> = (root: string, files: number) => Promise<S>;

export interface Server {
  readonly alive: boolean;
  /** The files that it is being asked about, from the root. */
  busyWith?(): string[];
  /** Work in progress fails with `reason`. */
  close(reason?: RieError): Promise<void>;
}

/** A backend's share of one update. It is given only its own files, and writes only those. */
export interface BackendUpdate {
  /** Whether it has files that were never read, which may stay so until a question needs them. */
  readonly isPartial?: boolean;
  /** Gives each file its program, and sets back the stage of those that the changes may affect. */
  invalidate(changes: SourceChanges): Promise<void>;
  /** Brings some files up to a stage. What it learns may set others back, which it is then given in turn. */
  index(files: readonly string[], stage: Stage, onProgress: (done: number, total: number) => void): Promise<void>;
  /** Writes the facts that join files, once none is behind. */
  link?(): void;
  /** The paths beyond the scan that its facts now depend on, there or not. `known` are those of the last update. */
  outsidePaths?(known: readonly string[]): Promise<string[]>;
}

/** The records show the changes already. A changed file has kept its program, and a new one has none. */
export interface SourceChanges {
  readonly files: readonly SourceChange[];
  readonly graphBefore: ImportGraph;
  /** Whether the environment is another, or unknown. */
  readonly isEnvironmentNew: boolean;
}

export interface SourceChange {
  readonly file: string;
  /** Absent for a new file. */
  readonly before: (FileRecord & { readonly text: string | undefined }) | undefined;
  /** Absent for a deleted one. */
  readonly after: (FileRecord & { readonly text: string }) | undefined;
}

export interface IndexWriter {
  readonly signal: AbortSignal;
  /** The files that are wanted and have not reached a stage. */
  behind(stage: Stage): string[];
  /** Replaces the kinds of facts that are given. */
  put(file: string, facts: Partial<FileFacts>): void;
  update(file: string, change: Partial<FileRecord>): void;
  /** Drops all that is known of a file but its text. */
  forget(file: string): void;
  /** Sets a file back to a stage, unless it is there or lower already. */
  invalidate(file: string, stage: Stage): void;
}

/** A name on some lines of a file, or without `lines`, a dotted name as the file's top level sees it. */
export interface NameQuery {
  readonly file: string;
  readonly name: string;
  readonly lines?: readonly [first: number, last: number] | undefined;
}

export interface Meaning {
  /** Where the name was found. */
  readonly line: number | undefined;
  readonly type: string;
  readonly doc?: string | undefined;
  /** Where it can be called in several ways. */
  readonly overloads?: readonly Documented[] | undefined;
  /** Where there is no compiler: whether the language's checker or a library's text gave the type, or why the checker did not. */
  readonly isChecked?: boolean;
  readonly fallback?: Fallback | undefined;
  /** A local, or something of a library, has no symbols. */
  readonly declarations: readonly {
    readonly file: string;
    readonly line: number;
    readonly symbols: readonly SymbolId[];
  }[];
}

/** Of a symbol or only its export, or without `key`, of the file. */
export interface Removal {
  readonly file: string;
  readonly key: string | undefined;
  readonly what: "symbol" | "export";
}

export interface RemovalErrors {
  readonly errors: RemovalError[];
  readonly compiler: string;
}

/** `code` is 0 for an error that RIE has found itself in a template. */
export type RemovalError = Pick<Diagnostic, "file" | "line" | "message" | "code">;
