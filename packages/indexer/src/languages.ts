// Resolution for the languages without a compiler. This entry loads nothing of TypeScript's.
export { LinkedFamily, type Meaning } from "./languages/family.ts";
export { lostNames } from "./languages/lost-names.ts";
export { outlineSource } from "./languages/outline-source.ts";
export { type PackedFile, packFiles, unpackShape, unpackUnit, unpackUses } from "./languages/packed-file.ts";
export type { Unit } from "./languages/unit.ts";
