import type { CodeFormat, DeclarationSpan, Refactor, Reference, Refusal, SymbolFact, TextEdit } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { treeSitterLanguageOf } from "../languages.ts";
import type { Declaration, ParsedFile } from "../syntax/parsed-file.ts";
import type { MoveRules } from "./move/rules.ts";
import type { ResolvedFiles } from "./resolved-files.ts";

/** What edits must know of one language. Of two languages in one family, the rules of a rename must serve both. */
export interface RefactorRules {
  /** Beyond those that all share. A grammar takes many for a name wherever it expects one, so a parse would not tell. */
  readonly keywords: string;
  readonly format?: CodeFormat;
  /** Adds what the tree does not say of a declaration's extent. */
  spanOf?(span: DeclarationSpan, declaration: Declaration, text: string): DeclarationSpan;
  /** The strings of a text, where a pattern for all languages would misread them. */
  stringsIn?(file: string, text: string): Promise<[start: number, end: number][]>;
  /** Whether commas part a member from its neighbours, even where it has none. */
  isListed?(declaration: Declaration): boolean;
  /** The statement that loads a module and takes no name from it, where loading runs code. */
  bareImport?(specifier: string): string;
  /** Without them, a move changes no text. */
  readonly move?: MoveRules;

  changeSignature?(
    index: TreeSitterIndex,
    ...change: Parameters<Refactor["changeSignature"]>
  ): ReturnType<Refactor["changeSignature"]>;

  symbolMover?(): Promise<SymbolMover>;

  /** Whether the runtime finds a symbol by its name. */
  isEntryPoint?(symbol: SymbolFact): boolean;
  /** The other names by which code may use a symbol. */
  aliasesOf?(symbol: SymbolFact): string[];
  /** Pairs of namesakes that must keep one name, besides overrides and constructors. */
  relations?(namesakes: readonly SymbolFact[], files: ResolvedFiles): Relation[];
  /** Why a declaration that overrides nothing in the repository has no name of its own to change. */
  fixedName?(symbol: SymbolFact, outline: ParsedFile["outline"]): string | undefined;
  /** Why a rename would break code that it cannot rewrite. */
  renameFault?(rename: Rename): string | undefined;
  /** Why the new name, which is free, would not do. */
  nameFault?(rename: Rename): string | undefined;
  /** What holds the names that a top-level one must differ from. By default its file. */
  scopeOf?(file: string): string;
  /** Whether two members of one type may have the same name. */
  mayShareName?(symbol: SymbolFact, other: SymbolFact): boolean;
  /** The places that spell the name, or one made from it, without being a use: in a string, or by a tool's convention. */
  mentionsOf?(rename: Rename): Mention[] | Refusal;
  /** What a rename changes in one file, where that is more than `edits`, which put the new name for the old. */
  editsIn?(file: string, edits: TextEdit[], rename: Rename, tree: ParsedFile): TextEdit[] | Refusal;
  /** Where a symbol's file must go when the symbol takes a new name. */
  fileFor?(symbol: SymbolFact, name: string): string | undefined;
  /** Whether a member that keeps the old name made its type fit one of the renamed members' by structure. */
  fits?(other: SymbolFact, rename: Rename): boolean;
  /** What may still need the old name. */
  renameWarnings?(rename: Rename): (string | false | undefined)[];
}

export interface Mention extends TextEdit {
  readonly file: string;
}

type SymbolMover = {
  readonly [Name in "moveSymbols" | "followSymbols"]: (
    index: TreeSitterIndex,
    ...rest: Parameters<Refactor[Name]>
  ) => ReturnType<Refactor[Name]>;
};

/** Two symbols, each by `symbolName`. */
export type Relation = readonly [string, string];

export interface Rename {
  readonly symbol: SymbolFact;
  readonly name: string;
  /** The symbol, and all that take the new name with it. */
  readonly related: readonly SymbolFact[];
  readonly uses: readonly Reference[];
  /** Those in which the old or the new name stands, as they are before. */
  readonly files: ResolvedFiles;
}

export async function rulesOf(file: string): Promise<RefactorRules> {
  return (await treeSitterLanguageOf(file).refactor?.()) ?? { keywords: "" };
}
