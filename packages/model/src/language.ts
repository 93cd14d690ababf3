import type { ImportFact } from "./import.ts";
import { series } from "./words.ts";

/** A language that RIE indexes. Each backend describes its own, and the indexer lists them all. */
export interface Language<Name extends string = string> {
  /** As an input names it. */
  readonly name: Name;
  /** As a message names it, and SCIP. */
  readonly title: string;
  /** Where SCIP has more than one name for it. */
  readonly scipName?: (file: string) => string;
  readonly extensions: readonly string[];
  /** Languages of one family can name each other's symbols. No name is joined across families. */
  readonly family: string;
  readonly tooling?: Tooling;
  readonly traits: Traits;
}

/** What a language's build tools put into a repository. */
export interface Tooling {
  /** The paths of the files that describe its modules. */
  readonly manifests?: RegExp;
  /** Without git, the root is the outermost folder with a workspace file, or else the nearest with a project file. */
  readonly workspaceFiles?: readonly string[];
  readonly projectFiles?: readonly string[];
  /** Folders of output or dependencies, each known by a file beside it. Elsewhere these are names for sources too. */
  readonly outputFolders?: ReadonlyMap<string, RegExp>;
  /** The paths of copies of other projects' code. They are searched and read, and not indexed. */
  readonly vendored?: RegExp;
  /** The file that makes a folder a module, and so shows that somebody wrote it. */
  readonly moduleFile?: string;
  /** Folders of which nothing is the repository's, by their names or by an entry in them. */
  readonly environments?: { readonly names: readonly string[]; readonly markers?: readonly string[] };
}

/** How a language behaves. Code above the indexer asks these, and never which language a file is in. */
export interface Traits {
  /** What ends a line besides LF and CRLF, by the specification. By default a lone CR does, as in editors. */
  readonly lineEnds?: RegExp | null;
  /** By default two slashes. */
  readonly lineComment?: string;

  /** Prose that can import code. It is searched and outlined as a document. */
  readonly isDocument?: boolean;

  // What the index knows.
  /**
   * Only its syntax is read. A use may mean any symbol with its name, a file may use another without an import, and
   * what the grammar cannot parse may be sound. So nothing proves that code is unused, unaffected or wrong.
   */
  readonly matchesByName?: boolean;
  /** A call is linked to the constructor that it runs, and a member or a type to what it overrides or may fit. */
  readonly hasImpliedReferences?: boolean;
  /** A file's imports spell each name that it takes from another. */
  readonly importsEveryName?: boolean;
  /** Whether a compiler checks a file's types, whatever the settings. */
  readonly isTypeChecked?: (file: string) => boolean;
  /** Whether the uses of an import's names have no references. */
  readonly isUntraced?: (fact: ImportFact) => boolean;

  // Types.
  /** Interfaces and type aliases leave nothing to run. Elsewhere an interface's members can have bodies. */
  readonly erasesTypes?: boolean;
  /** `implicit`: a type of any kind implements an interface by fitting it. `explicit`: fitting never suffices. */
  readonly interfaces?: "implicit" | "explicit";
  /** Whether a file only gives types to code elsewhere, and the file whose code that would be. */
  readonly isDeclarationFile?: (file: string) => boolean;
  readonly implementationFileOf?: (file: string) => string | undefined;

  // Loading.
  /** A file's imports run in order when it loads, so a loop among them can break it. */
  readonly hasLoadOrder?: boolean;
  /** A loop of imports between folders does not compile. */
  readonly forbidsFolderCycles?: boolean;
  /** RIE can replay what its files do at load, and so find the hazards of a loop. */
  readonly hasLoadReplay?: boolean;
  /** Every value outside a function is worked out by the compiler. */
  readonly runsNothingAtLoad?: boolean;
  /** The functions that run when their file loads. */
  readonly initializers?: readonly string[];
  /** The files that cannot load without this one: those with an ending in its folder, and with `deep` below it too. */
  readonly loadedWith?: (file: string) => { readonly ending: string; readonly deep?: boolean } | undefined;
  /** A program holds all that it runs. Nothing is loaded into it by name, or imported from it. */
  readonly linksStatically?: boolean;
  /** A runtime or a test runner calls functions of the file that it starts, exported or not. */
  readonly hasEntryFunctions?: boolean;
  /** A base class learns of each subclass, and may keep it. */
  readonly registersSubclasses?: boolean;
  /** The language's own decorators and base classes, which keep nothing that they are given. */
  readonly inertNames?: RegExp;
  /** The members that the runtime calls without naming them. */
  readonly implicitMembers?: RegExp;
  readonly discovery?: Discovery;

  // Naming files.
  /** A file belongs to the package.json above it. */
  readonly inNpmPackages?: boolean;
  /** Set where a module is loaded by its path. */
  readonly modulePaths?: ModulePaths;
  /** Where a library offers every module: whether a file stands for the whole. */
  readonly isLibraryRoot?: (file: string) => boolean;

  // Tests.
  /** The sources that a test runner or a build tool runs for all tests. */
  readonly setUpFiles?: RegExp;
  /** A file that a runner loads from each folder above a test. */
  readonly testFixtureFile?: string;
  /** Finds tests in a file of other code. With `areSymbols`, each is a function with the modifier `test`. */
  readonly inlineTests?: { readonly marker: RegExp; readonly areSymbols?: boolean };
  /** Matches the examples in a text's documentation. A runner runs them, if need be by an `option` in a config. */
  readonly doctests?: { readonly examples: RegExp; readonly option?: RegExp };
}

/** The files that a framework finds by itself. All that is given must hold. */
export interface Discovery {
  /** The repository uses one of these. */
  readonly packages?: readonly string[];
  readonly text?: string;
  /** Outside tests, it has a decorated symbol at its top level. */
  readonly decorated?: boolean;
}

export interface ModulePaths {
  /** What a path may leave out. */
  readonly extension: RegExp;
  /** The name of the module that stands for its folder. */
  readonly index: string;
  /** A string may spell a path with dots. */
  readonly dotted?: boolean;
  /** Build tools stand in between: a path may have their output's extension, or start with an alias of theirs. */
  readonly bundled?: boolean;
}

export function languageAmong<L extends Language>(languages: readonly L[], file: string): L | undefined {
  const extension = file.slice(file.lastIndexOf("."));
  return languages.find(({ extensions }) => extensions.includes(extension));
}

/** "C, PHP and Ruby", each once. */
export function titlesOf(languages: readonly (Language | undefined)[], conjunction: "and" | "or" = "and"): string {
  return series([...new Set(languages.flatMap((language) => language?.title ?? []))], conjunction);
}
