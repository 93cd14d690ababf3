import type { Diagnostic } from "../diagnostic.ts";
import type { ImportFact } from "../import.ts";
import type { SymbolFact } from "../symbol.ts";
import type { UseSites } from "../use-site.ts";
import type { ChangeSet } from "./change-set.ts";
import type { CheckerRun, Fallback } from "./checker.ts";
import type { WorkingCopy } from "./refactor.ts";
import type { TextEdit } from "./text-edit.ts";
import type { Warning } from "./warning.ts";

/** A backend's checker, for the length of one call. Only `changes` and `all` may start a server. */
export interface Check {
  readonly name: Diagnostic["source"];
  readonly version: string;
  /** What a result names as its compiler. */
  readonly compiler: string;
  /** Whether a change in a file calls for it: a source, or a setting. */
  concerns(file: string): boolean;
  /** Whether its errors can differ when any other file comes, goes or changes. */
  readonly seesAssets: boolean;
  /** The errors that some changes add. Without a mode, it takes the quickest that misses none. */
  changes(changeSet: ChangeSet, mode: CheckMode | undefined): Promise<CheckReport>;
  /** The errors that there are now. */
  all(): Promise<FullReport>;
}

export type CheckMode = "syntax" | "file" | "project" | "hologram";

/** The languages' own checkers that a backend has asked. */
export interface Delegations {
  readonly runs?: readonly CheckerRun[];
  readonly fallbacks?: readonly Fallback[];
  /** The titles of the languages that have none, nor any rule beyond their syntax. */
  readonly syntaxOnly?: string;
}

export interface CheckReport extends Delegations {
  readonly mode: CheckMode;
  /** Those that it looked at. */
  readonly files: readonly string[];
  /** New ones only. */
  readonly errors: readonly Diagnostic[];
  /** The errors in those files that were there before, and that the repository's own check gives. */
  readonly tolerated: number;
  /** The changed files that it answers for, each with what it left unchecked there, if anything. */
  readonly covered: ReadonlyMap<string, string | undefined>;
  /** What it left unchecked in all of them. */
  readonly limits: readonly string[];
  /** The uses that the changes bear on where it gives no errors itself. It is asked only when all files parse. */
  useSites(): Promise<UseSites[]>;
  /** What passes, and is still worse than before. */
  regressions?(): Promise<Warning[]>;
  /** The changes that may mend one of its errors, best first. `copy` is the state that was checked. */
  quickFixes?(error: Diagnostic, copy: WorkingCopy, options: FixOptions): AsyncIterable<QuickFix>;
  readonly imports?: {
    /** All its sources after the changes. */
    sources(): Iterable<string>;
    /** Those whose imports may resolve or be erased otherwise than before. */
    readonly changed: readonly string[];
    /** What some of its files import on the side that is not on disk. */
    unsaved(files: readonly string[]): Promise<ReadonlyMap<string, readonly ImportFact[]>>;
  };
}

export interface FullReport extends Delegations {
  readonly files: number;
  readonly errors: readonly Diagnostic[];
  readonly limits: readonly string[];
  /** In words, each kind of file whose types it says nothing about. */
  readonly notChecked: readonly string[];
}

export interface QuickFix {
  readonly kind: string;
  readonly file: string;
  /** What it does, as a sentence. */
  readonly description: string;
  readonly edits: readonly TextEdit[];
}

export interface FixOptions {
  /** Whether a fix may insert code that someone must fill in. */
  readonly placeholders: boolean;
  /** Whether code may use a symbol without its name standing in the repository's sources. */
  hasOutsideUsers(symbol: SymbolFact): boolean;
}
