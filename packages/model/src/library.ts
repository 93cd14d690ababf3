import type { SymbolKind } from "./symbol.ts";

/** The installed packages that some sources can import, for the length of one call. They are read, and never run. */
export interface Libraries {
  /** Where they lie, as a user would name those places. */
  readonly places: readonly string[];
  /** Each installed copy of a package, or of a module in one. With `from`, the copy that this source gets. */
  find(name: string, from?: string): Promise<Library[]>;
  /** What `find` takes, to suggest after a slip. */
  names(): string[];
  /** The direct dependencies whose text declares a name. It reads a bounded part of each, and so may miss one. */
  declaring(name: string): string[];
  close?(): Promise<void>;
}

export interface Library {
  /** As an import spells it. */
  readonly name: string;
  readonly version: string | undefined;
  /** The package that gives its types, with its version, where that is another. */
  readonly types?: string | undefined;
  /** The folders of the repository that get this copy. */
  readonly homes: readonly string[];
  /** The package's other modules. */
  readonly modules: readonly string[];
  /** Why some of its names cannot be known. */
  readonly gap?: string | undefined;
  readonly exports: LibraryScope;
  /** What has a name anywhere in the package: in another module, as a member, or without being exported. */
  search(name: string): Promise<LibraryName[]>;
}

export interface LibraryScope {
  /** The public ones, inherited or not. */
  members(): Promise<LibraryName[]>;
  member(name: string): Promise<LibraryName | undefined>;
}

export interface LibraryName extends LibraryScope {
  /** The module that exports the first name of the path, if one does. */
  readonly module: string | undefined;
  readonly path: readonly string[];
  /** The bases whose members cannot be known. */
  unreadBases?(): Promise<string[]>;
  /** A `brief` one needs only its first signature, which spares spelling out large types. */
  declaration(brief?: boolean): Promise<LibraryDeclaration>;
}

export interface LibraryDeclaration {
  readonly kind: SymbolKind;
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
  /** At least one. A function has one for each overload, and a class also those of its constructor. */
  readonly signatures: readonly Documented[];
}

export interface Documented {
  /** On one line. */
  readonly signature: string;
  /** Without comment marks or quotes. */
  readonly doc?: string | undefined;
}
