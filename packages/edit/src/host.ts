import type { ImportFact, Reference, SymbolFact, UseSites } from "@rie/model";
import type { Drafts, ProjectLayout, ShapeChange, World } from "@rie/typescript";
import type { Checker } from "@rie/typescript/compiler";
import type { Transition } from "./verdict/file-change.ts";

export interface Linked {
  readonly text: string;
  readonly symbols: readonly SymbolFact[];
  readonly references: readonly Reference[];
  /** Where a name stands that may mean any top-level symbol. */
  readonly unbound: readonly number[];
  /** By a type's key: its ancestors that belong to libraries. */
  readonly libraryBases: ReadonlyMap<string, readonly string[]>;
}

/** The files that a specifier may mean, by its text alone. A guess takes it for an alias that no config names. */
export type SpecifierReader = (from: string, specifier: string) => { files: string[]; isGuess: boolean };

/** What editing needs of the repository. All but `worldWith` describe it as it is on disk. */
export interface Host {
  /** Absolute, with `/`. */
  readonly root: string;
  readonly checker: Checker;
  readonly disk: World;
  /** The repository with some files rewritten, added or gone, configs among them. */
  worldWith(drafts: Drafts): Promise<World>;
  importsOf(file: string): readonly ImportFact[];
  /** The imports that lead to a source file. */
  importersOf(file: string): readonly ImportFact[];
  /** The files that import one that no compiler reads. */
  usersOf(file: string): readonly string[];
  /** For such a file: those of its family whose text has a match, resolved as they would be with some drafts. */
  linkWith(drafts: Drafts, file: string, pattern: RegExp): Promise<Map<string, Linked>>;
  /** The uses that a change bears on in such files, for each family. */
  parsedSites(transition: Transition): Promise<UseSites[]>;
  specifierReader(layout: ProjectLayout, files: readonly string[]): SpecifierReader;
  allImports(): readonly ImportFact[];
  symbolsNamed(name: string): readonly SymbolFact[];
  /** Whether code may use a symbol without its name standing in the repository's sources. */
  hasOutsideUsers(symbol: SymbolFact): boolean;
  /**
   * The files whose types a change can alter through imports. `added` files are not on disk, and `removed` ones
   * are. The value is true where it can also alter what the file's imports resolve to, or which of them are erased.
   * The globals of the `declarers` may change too.
   */
  dependentsOf(
    shapes: ReadonlyMap<string, ShapeChange>,
    added: readonly string[],
    removed: readonly string[],
  ): { readonly files: ReadonlyMap<string, boolean>; readonly declarers: ReadonlySet<string> };
}
