// Index parts. This entry loads the compiler's client.
export { type Adoption, adoptParts } from "./parts/adopt-parts.ts";
export { type ExportedPart, exportPart } from "./parts/export-part.ts";
