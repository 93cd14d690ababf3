export { type Alias, mapPath, matchPath, type UnreadAliases } from "./alias.ts";
export {
  type ApiChange,
  type ApiComparison,
  type CompareApi,
  changeOf,
  changeWithMembers,
  type Difference,
  type MemberChange,
  worstOf,
} from "./api.ts";
export type {
  Backend,
  BackendUpdate,
  IndexState,
  IndexWriter,
  Meaning,
  NameQuery,
  Narrowing,
  Offers,
  Removal,
  RemovalError,
  Server,
  Servers,
  SourceChange,
  SourceChanges,
  StartServer,
  Texts,
  TextTest,
} from "./backend.ts";
export type { Diagnostic, SyntaxFault } from "./diagnostic.ts";
export {
  type ChangeSet,
  type FileChange,
  type FileVersion,
  type LinkChange,
  originsIn,
  pathsOf,
  type Side,
  type UnsavedFiles,
  unsavedOn,
} from "./editing/change-set.ts";
export type { Check, CheckMode, CheckReport, Delegations, FixOptions, FullReport, QuickFix } from "./editing/check.ts";
export {
  type CheckerName,
  type CheckerRun,
  type CheckerState,
  checkerStateText,
  type Fallback,
  fallbackText,
} from "./editing/checker.ts";
export { indentAt, lineEndAt, lineStart, opensLine, reindented, unitOf, withLineEnds } from "./editing/indentation.ts";
export { type ListEntry, listRewrite, type Piece, type Rewrite, type Span, tagRewrites } from "./editing/list-edits.ts";
export { type StateUse, swappedTouch, type Touch, touchesAtLoad } from "./editing/load-state.ts";
export { newErrors } from "./editing/new-errors.ts";
export type {
  CodeFormat,
  DeclarationSpan,
  FileEdit,
  Hazard,
  Leftover,
  MovedSymbols,
  Moves,
  NamedSymbol,
  NamePlace,
  Placement,
  Refactor,
  Rehoming,
  SignatureEdit,
  SweptFile,
  SymbolMove,
  WorkingCopy,
  WorkspaceEdit,
} from "./editing/refactor.ts";
export { isRefusal, type Refusal } from "./editing/refusal.ts";
export { removal } from "./editing/removal.ts";
export {
  changesOfRewrites,
  defaultNotes,
  disturbedArguments,
  type Effect,
  missingValue,
  type ParameterChange,
  parameterListFault,
  type SignatureHazard,
  signatureHazard,
} from "./editing/signature.ts";
export { applyEdit, insertion, mapOffset, type TextEdit, trimEdit } from "./editing/text-edit.ts";
export { TextEditor } from "./editing/text-editor.ts";
export type { Warning } from "./editing/warning.ts";
export { type ErrorCode, RieError, systemErrorCode } from "./error.ts";
export {
  componentExtensionOf,
  declarationFileOf,
  emittedNameOf,
  formatLetterOf,
  implementationFileOf,
  isCompilerSource,
  isComponentFile,
  isDeclarationFile,
  isJsFile,
  isMarkupFile,
  isTsFile,
  isTsOrJsFile,
  isTypeScriptSource,
  moduleStemOf,
  tsOrJsExtension,
  withoutExtension,
} from "./extensions.ts";
export {
  type FileFacts,
  type FileRecord,
  type FileRole,
  isIndexed,
  type Reach,
  type Stage,
  stageRank,
} from "./file.ts";
export {
  covers,
  type FileOutline,
  isRouteHead,
  type LineSpan,
  type OutlineDeclaration,
  type OutlineImport,
  type OutlineSymbol,
  range,
  type Step,
  type TextRange,
} from "./file-outline.ts";
export { cyclicGroups } from "./graph/components.ts";
export { fileRanks } from "./graph/file-ranks.ts";
export { everyLoad, ImportGraph, isSourceImport, type SourceImport, toEdge } from "./graph/import-graph.ts";
export { pageRank, type WeightedEdge } from "./graph/page-rank.ts";
export { leadsAmong, reachers } from "./graph/reachers.ts";
export { type Digraph, reach, shortestWay, wayTo } from "./graph/search.ts";
export { addTo, groupBy } from "./group-by.ts";
export type { Edge, Exposure, ImportFact, ImportForm, ImportTarget, Load, UnresolvedCause } from "./import.ts";
export { type Language, languageAmong, type Tooling, type Traits, titlesOf } from "./language.ts";
export type { Documented, Libraries, Library, LibraryDeclaration, LibraryName, LibraryScope } from "./library.ts";
export { LineMap, withLineFeeds } from "./line-map.ts";
export type { Entry, Link, LinkKind, Placed, Spelling } from "./link.ts";
export { memoize, memoizeWeak, once } from "./memoize.ts";
export { partitionPoint } from "./partition-point.ts";
export { ancestorsOf, baseNameOf, compareText, directoryOf, isInside, toSlashes } from "./path.ts";
export { anyOf, wordPattern } from "./patterns.ts";
export {
  type Reference,
  type ReferenceDetail,
  type ReferenceKind,
  type Resolution,
  referenceKinds,
} from "./reference.ts";
export {
  type CallTerm,
  type ClassTerm,
  type Definition,
  exportName,
  type Field,
  type FunctionTerm,
  type Parameter,
  type Sketch,
  type Term,
  unknownTerm,
} from "./sketch.ts";
export {
  baseKey,
  type Heading,
  isFunctionKind,
  plainHeading,
  type SymbolFact,
  type SymbolId,
  type SymbolKind,
  symbolKinds,
  symbolName,
  type Visibility,
} from "./symbol.ts";
export { isTestCallee, type TestBlock, testBlocksOf, testBlocksTitled, testTitleAt } from "./test-blocks.ts";
export type { UseSite, UseSites, UseStatus } from "./use-site.ts";
export { version } from "./version.ts";
export { count, listed, series, some, wordAt } from "./words.ts";
