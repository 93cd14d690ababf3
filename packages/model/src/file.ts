import type { SyntaxFault } from "./diagnostic.ts";
import type { ImportFact } from "./import.ts";
import type { Reference } from "./reference.ts";
import type { SymbolFact, SymbolId } from "./symbol.ts";

/** What the index holds of each source. */
export interface FileRecord {
  readonly path: string;
  /** Empty when the file's times were too recent to trust. */
  readonly stamp: string;
  readonly hash: string;
  readonly reach: Reach;
  readonly skipped: string | undefined;
  readonly project: string;
  /** The files of one program are resolved together. Empty for one that the chosen project does not reach. */
  readonly program: string;
  readonly stage: Stage;
  readonly syntaxError: SyntaxFault | undefined;
}

export function isIndexed(record: FileRecord): boolean {
  return record.program !== "" && record.skipped === undefined;
}

/** Who sees a file's declarations: its importers, everyone (a `script`), or both (a module that `augments`). */
export type Reach = "module" | "script" | "augments";

/** What indexing tells about one file. */
export interface FileFacts {
  readonly symbols: readonly SymbolFact[];
  readonly imports: readonly ImportFact[];
  readonly references: readonly Reference[];
  /** The compiler names a declaration by its node's index in the file. These are the symbols behind each index. */
  readonly declarations: ReadonlyMap<number, readonly SymbolId[]>;
}

/** How far a file is indexed. Each stage includes the ones before it. */
export type Stage = "none" | "imports" | "references";

export const stageRank: Readonly<Record<Stage, number>> = { none: 0, imports: 1, references: 2 };

/** What loads a file other than an import. A file can have several. */
export type FileRole =
  // A library's users.
  | "offered"
  // A runtime, a tool or a framework.
  | "started"
  // The same, though it is no part of a program: an example, or additions to global types.
  | "incidental"
  // A test runner. Helpers in a test folder are not tests.
  | "test";
