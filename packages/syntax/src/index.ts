export type { SourceFile } from "typescript/ast";
export { outlineByRegex } from "./regex/outline-by-regex.ts";
export {
  type DeclarationSpan,
  declarationSpans,
  kindsStartingIn,
  suppressionsIn,
  verbatimRanges,
} from "./typescript/editing/edit-spans.ts";
export { withoutExport, withoutSymbol } from "./typescript/editing/removal.ts";
export { type WrittenPath, writtenPathsIn } from "./typescript/editing/written-paths.ts";
export { outlineTypeScript } from "./typescript/file-outline/outline-typescript.ts";
export type { Binding, FileSyntax, ImportSyntax, Referent, Use } from "./typescript/file-syntax.ts";
export { type AsyncPlace, asyncPlace, callUseAt } from "./typescript/fixes/async-place.ts";
export { type ImportLayout, type ImportStatement, importLayout } from "./typescript/fixes/import-layout.ts";
export { type MemberList, memberList } from "./typescript/fixes/member-list.ts";
export { isLocalNearby, nameAt, timesDeclared } from "./typescript/fixes/name-sites.ts";
export { closest, nodeAt } from "./typescript/fixes/node-at.ts";
export { overridePlace } from "./typescript/fixes/override-place.ts";
export { promisePlace } from "./typescript/fixes/promise-place.ts";
export { insertion } from "./typescript/fixes/text-change.ts";
export { typeOnlyMarks } from "./typescript/fixes/type-only-marks.ts";
export { isInTry } from "./typescript/is-in-try.ts";
export type { Call, Code, Definition, FunctionCode, LoadUse, Name, Primitive } from "./typescript/loading/code.ts";
export type { BindingKind } from "./typescript/loading/declared-names.ts";
export { type ImportUses, importUses, type WrittenImport, type WrittenName } from "./typescript/loading/import-uses.ts";
export { hasLoadEffects } from "./typescript/loading/load-effects.ts";
export { type LoadScript, loadScript } from "./typescript/loading/load-script.ts";
export type { EmitOptions } from "./typescript/loading/lowering.ts";
export { type Imported, type ModuleLinks, moduleLinks, type Request } from "./typescript/loading/module-links.ts";
export { dottedName, unwrap } from "./typescript/nodes.ts";
export { readTypeScript } from "./typescript/read-typescript.ts";
export {
  compareShapes,
  type ShapeChange,
  type ShapeComparison,
  type ShapeQuestion,
} from "./typescript/shape/compare-shapes.ts";
export { Meaning } from "./typescript/walk/scope.ts";
