export { type TreeSitterIndex, treeSitterBackend } from "./backend.ts";
export { parsedFamilies } from "./indexing/families.ts";
export { familyOf, isParsedFile, treeSitterLanguages } from "./languages.ts";
export { type FamilyLayout, readFamilies } from "./layout.ts";
export { commentLines } from "./outline/comment-lines.ts";
export type { PackedFile } from "./resolve/packed-file.ts";
export type { Declaration, ParsedFile, Range } from "./syntax/parsed-file.ts";
