export { type TreeSitterIndex, treeSitterBackend } from "./backend.ts";
export { treeSitterLanguages } from "./languages.ts";
export { type FamilyLayout, readFamilies } from "./layout.ts";
export { commentLines } from "./outline/comment-lines.ts";
