export { byPlace, Index, perFile } from "./index-view.ts";
export { layoutOf } from "./layout.ts";
export { outlineScript, outlineText } from "./outlines.ts";
export { looksLikePath, resolveFile, resolveScope } from "./targets/file-target.ts";
export { ambiguous, isMiss, type Miss } from "./targets/miss.ts";
export { reExportsOf, withBarrels } from "./targets/re-exports.ts";
export { nearSpellings } from "./targets/similar.ts";
export {
  named,
  type Place,
  resolveSymbol,
  resolveTarget,
  resolveToFile,
  similarSymbols,
} from "./targets/symbol-target.ts";
export { assign } from "./update/assignment.ts";
export { alongImports, dependentsOf, resolvingAnew } from "./update/invalidation.ts";
export { compiledRecords, Ledger } from "./update/ledger.ts";
export { candidatesFor, OutsideFiles } from "./update/outside-files.ts";
export { parsedFamilies } from "./update/parsed-families.ts";
export { movedSince, type Survey, survey } from "./update/survey.ts";
export { Update, type UpdateContext } from "./update/update.ts";
