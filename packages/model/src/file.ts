import type { ImportFact } from "./import.ts";
import type { SymbolFact, SymbolId } from "./symbol.ts";

/** What indexing tells about one file, references aside. */
export interface FileFacts {
  readonly symbols: readonly SymbolFact[];
  readonly imports: readonly ImportFact[];
  /** The compiler names a declaration by its node's index in the file. These are the symbols behind each index. */
  readonly declarations: ReadonlyMap<number, readonly SymbolId[]>;
  /** The first syntax error, as `line: message`. */
  readonly syntaxError: string | undefined;
}

/** How far a file is indexed. Each stage includes the ones before it. */
export type Stage = "none" | "imports" | "references";

export const stageRank: Readonly<Record<Stage, number>> = { none: 0, imports: 1, references: 2 };
