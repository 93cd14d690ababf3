export { manifestFamilyOf } from "./manifests.ts";
export type { Meaning } from "./resolve/family.ts";
export type { PackedFile } from "./resolve/packed-file.ts";
export { parsedSources } from "./sources.ts";
export type { Declaration, ParsedFile, Range } from "./syntax/parsed-file.ts";
