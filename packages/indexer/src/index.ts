export { backendOf, backends, checkerStates } from "./backends.ts";
export { demandLoops } from "./demand/loops.ts";
export { type Call, FreshIndex, type Progress, type Setup } from "./fresh-index.ts";
export { type IndexCounts, indexCounts } from "./index-counts.ts";
export { byPlace, Index, perFile } from "./index-view.ts";
export { inSameFamily, languageOf, languages, languageTitles, mayBeIn, traitsOf } from "./language-of.ts";
export { checkHasSources, layoutOf } from "./layout.ts";
export { routesOf } from "./links/routes-of.ts";
export { withIndexOf } from "./other-state.ts";
export { type Outlined, outlineOf, readerFor } from "./outline.ts";
export type { Basis } from "./partial-notes.ts";
export { ServerPool } from "./server-pool.ts";
export { looksLikePath, resolveFile, resolveScope } from "./targets/file-target.ts";
export { ambiguous, isMiss, type Miss } from "./targets/miss.ts";
export { isOfferedBy } from "./targets/re-exports.ts";
export { nearSpellings } from "./targets/similar.ts";
export {
  announces,
  hasKey,
  named,
  type Place,
  resolveSymbol,
  resolveTarget,
  resolveToFile,
  similarSymbols,
  splitTarget,
} from "./targets/symbol-target.ts";
export { unreadAliasProblems } from "./unread-aliases.ts";
export { byNameNotes, unparsedBulk, unseenCodeNotes } from "./unseen-code.ts";
