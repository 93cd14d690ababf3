// The languages without a compiler. This entry loads nothing of TypeScript's.
export type { Expression, Name, Use } from "./parsed/expression.ts";
export { headOf } from "./parsed/expression.ts";
export { outlineParsed } from "./parsed/file-outline.ts";
export { parseFile } from "./parsed/parse-file.ts";
export { parseFiles } from "./parsed/parse-files.ts";
export type { Declaration, Import, Outline, ParsedFile, Range, Scope } from "./parsed/parsed-file.ts";
export { shapeOf } from "./parsed/shape.ts";
export { symbolsOf } from "./parsed/symbols.ts";
