import type { SymbolFact } from "../symbol.ts";
import type { FileVersion, UnsavedFiles } from "./change-set.ts";
import type { Refusal } from "./refusal.ts";
import type { ParameterChange } from "./signature.ts";
import type { TextEdit } from "./text-edit.ts";

/** What edits ask of a backend, for the length of one call. It proposes changes, and makes none. */
export interface Refactor {
  symbolsIn(file: string, text: string): Promise<readonly SymbolFact[]>;
  /** Each declaration of a symbol in its file's text, in source order. */
  declarationsOf(symbol: SymbolFact, text: string): Promise<DeclarationSpan[]>;
  /** Those that go when it is deleted, or replaced by `code`. It refuses where more would go than was named. */
  removable(symbol: SymbolFact, text: string, code?: string): Promise<DeclarationSpan[] | Refusal>;
  /** The strings within a range, in which indentation is content. */
  verbatimRanges(file: string, text: string, start: number, end: number): Promise<[start: number, end: number][]>;
  formatOf?(file: string): Promise<CodeFormat | undefined>;
  rename(copy: WorkingCopy, symbol: SymbolFact, name: string): Promise<WorkspaceEdit | Refusal>;
  /** Absent where only symbols can be renamed. */
  nameAt?(copy: WorkingCopy, place: NamePlace): Promise<NamedSymbol | Refusal>;
  changeSignature(
    copy: WorkingCopy,
    symbol: SymbolFact,
    parameters: readonly ParameterChange[],
  ): Promise<SignatureEdit | Refusal>;
  /**
   * No path is in `moves` twice. `folders` are those that move as a whole, and `moves` has all of the backend's files
   * in them. A refusal may name the file that it is about.
   */
  moveFiles(
    copy: WorkingCopy,
    moves: Moves,
    folders: Moves,
  ): Promise<WorkspaceEdit | (Refusal & { readonly file?: string })>;
  moveSymbols(copy: WorkingCopy, move: SymbolMove): Promise<MovedSymbols | Refusal>;
  /** Points the importers of some symbols at the file that a batch has given them by hand. */
  followSymbols(copy: WorkingCopy, rehoming: Rehoming): Promise<FileEdit[]>;
  /** The next thing in a file that deletions have left without a purpose. */
  leftoverIn(file: SweptFile): Promise<Leftover | undefined>;
  /** Why a whole batch cannot stand, though each of its edits could. */
  faultIn?(copy: WorkingCopy): Promise<Refusal | undefined>;
}

/** A name that is written on some lines. */
export interface NamePlace {
  readonly file: string;
  readonly name: string;
  readonly lines: SymbolFact["spans"];
  readonly column: number | undefined;
}

/** What a name means, once `changes` are made. A local or an alias gets a symbol that is good for a rename alone. */
export interface NamedSymbol {
  readonly symbol: SymbolFact;
  readonly changes: readonly FileEdit[];
}

/** The repository as a batch has left it so far. It never changes, and touches the disk only to read it. */
export interface WorkingCopy {
  /** Checks that a path may be written, and returns it exactly. The other methods take only paths that passed. */
  open(path: string): string | Refusal;
  /** Nothing, when the file does not exist. */
  text(file: string): string | undefined;
  /** The file on disk that this one comes from. */
  originOf(file: string): string | undefined;
  /** The files that differ from the disk. */
  unsaved(): UnsavedFiles;
  /** Another copy, with some changes made in order. */
  with(changes: readonly FileEdit[]): WorkingCopy;
}

export interface WorkspaceEdit {
  /** Each is made on the result of the last. */
  readonly changes: readonly FileEdit[];
  /** What it may have missed, and no check would notice. */
  readonly warnings?: readonly string[];
  /** What it has done otherwise than it was asked. */
  readonly notes?: readonly string[];
  /** They block it, unless a later edit of the batch rewrites their places. */
  readonly hazards?: readonly Hazard[];
}

export interface SignatureEdit extends WorkspaceEdit {
  /** Whether a call that stays as it is would give some parameter another argument than the others do. */
  readonly movesArguments?: boolean;
}

/** A place where behaviour could change and no check would tell. Its offset is that before the changes. */
export interface Hazard {
  readonly file: string;
  readonly start: number;
  readonly code: string;
  readonly message: string;
}

/** The ranges of `edits` must not overlap. They create a file that does not exist. A move mends no import. An edit `takesFrom` the file whose code it brings. */
export type FileEdit =
  | {
      readonly kind: "edit";
      readonly file: string;
      readonly edits: readonly TextEdit[];
      readonly takesFrom?: string | undefined;
    }
  | { readonly kind: "move"; readonly file: string; readonly to: string }
  | { readonly kind: "delete"; readonly file: string };

/** Top-level symbols of one file, and the file that they go to, which need not exist. */
export interface SymbolMove {
  readonly symbols: readonly SymbolFact[];
  readonly to: string;
  /** The files that something other than an import loads, and whether the old file is one. */
  readonly entries: ReadonlySet<string>;
  readonly isEntry: boolean;
  /** Whether the old file may export more than it does. A framework can forbid that. */
  readonly mayExport: boolean;
}

export interface MovedSymbols extends WorkspaceEdit {
  /** The names that the old file had, and only the new one has. */
  readonly left: readonly string[];
}

export interface Rehoming {
  readonly from: string;
  readonly to: string;
  /** Each as it is on disk, and as the batch has declared it. */
  readonly symbols: readonly (readonly [SymbolFact, SymbolFact])[];
}

export interface SweptFile extends FileVersion {
  /** As it is on disk. */
  readonly before: string;
  /** Where an import or an export still names a deleted symbol. */
  readonly stale: readonly number[];
  /** Whether only imports may go, and no declaration. */
  readonly keepsLocals?: boolean;
  /** Whether loading the module behind a specifier of this file does something, so that it must still be loaded. */
  hasEffects(specifier: string): boolean;
}

export interface Leftover {
  readonly span: DeclarationSpan;
  /** What takes its place, if anything. */
  readonly code?: string | undefined;
  /** As a sentence. */
  readonly description: string;
}

/** The new path of each file that moves. */
export type Moves = ReadonlyMap<string, string>;

export interface DeclarationSpan {
  /** From its first decorator or modifier, to its end. */
  readonly start: number;
  readonly end: number;
  /** Where its doc comment starts, and where all the comments that touch it do. Both are `start` when it has none. */
  readonly docStart: number;
  readonly commentStart: number;
  /** Set when commas part it from its neighbours: where the one before it ends. */
  readonly listed?: { readonly previousEnd: number | undefined };
  /** Set for one declarator of several: their statement, and how some code would take the place of this one. */
  readonly statement?: (DeclarationSpan & { placementOf(code: string): Placement }) | undefined;
  /** Set for an entry in a block of declarations that share one keyword. */
  readonly group?: (DeclarationSpan & { excludes(code: string): boolean; asEntry(code: string): string }) | undefined;
}

/** Code, with what is to stand before and after it, in place of a range. */
export interface Placement extends Omit<TextEdit, "text"> {
  readonly code: string;
  readonly indent: string;
  readonly before?: string;
  readonly after?: string;
}

/** Where a language is laid out otherwise than those with braces. */
export interface CodeFormat {
  /** Matches code that opens with a doc comment. By default that is one with two stars. */
  readonly docComment?: RegExp;
  /** Around a top-level declaration of several lines. By default 1. */
  readonly blankLines?: number;
  /** Between two declarations on one line. By default a space. */
  readonly separator?: string;
  /** Whether a block ends with its indentation, and no bracket. */
  readonly isIndented?: boolean;
  /** What a block holds that would otherwise be empty. */
  readonly emptyStatement?: string;
}
