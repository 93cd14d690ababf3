export { foldName, namesAsOnWindows, pathBelow } from "./disk-path.ts";
export { type ErrorCode, RieError, systemErrorCode } from "./error.ts";
export { type FileFacts, type Stage, stageRank } from "./file.ts";
export type {
  FileOutline,
  LineSpan,
  OutlineDeclaration,
  OutlineImport,
  OutlineSymbol,
  Step,
  TextRange,
} from "./file-outline.ts";
export { isRouteHead } from "./file-outline.ts";
export { groupBy } from "./group-by.ts";
export type { Edge, Exposure, ImportFact, ImportForm, ImportTarget, Load, UnresolvedCause } from "./import.ts";
export {
  type Family,
  type FileRole,
  familyOf,
  hasLoadOrder,
  isParsedFile,
  type Language,
  languageOf,
  languages,
  type ParsedLanguage,
  parsedLanguageOf,
} from "./language.ts";
export { LineMap, withLineFeeds } from "./line-map.ts";
export {
  ancestorsOf,
  compareText,
  directoryOf,
  isComponentFile,
  isDeclarationFile,
  isInside,
  isSourceFile,
  moduleStemOf,
  toSlashes,
} from "./path.ts";
export {
  type Reference,
  type ReferenceDetail,
  type ReferenceKind,
  type Resolution,
  referenceKinds,
} from "./reference.ts";
export { isSecretFile } from "./secret.ts";
export { type SymbolFact, type SymbolId, type SymbolKind, symbolKinds, symbolName } from "./symbol.ts";
export { decodeText, encodeText, encodingOf, isValidText } from "./text.ts";
export type { UseSite, UseSites, UseStatus } from "./use-site.ts";
