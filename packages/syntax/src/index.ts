export type { Binding, FileSyntax, ImportSyntax, Referent, Use } from "./typescript/file-syntax.ts";
export { readTypeScript } from "./typescript/read-typescript.ts";
export { withoutExport, withoutSymbol } from "./typescript/removal.ts";
export { Meaning } from "./typescript/scope.ts";
export { compareShapes, type ShapeChange, type ShapeComparison, type ShapeQuestion } from "./typescript/shape.ts";
