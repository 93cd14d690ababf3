export { BatchCounter } from "./batch-counter.ts";
export { asIndexError } from "./errors.ts";
export { FileLock } from "./file-lock.ts";
export { IndexStore, indexFormat } from "./index-store.ts";
export type { EditedFile, EditRecord, EditState } from "./state/edits.ts";
export { StateStore } from "./state/state-store.ts";
export type { FileRecord } from "./tables/files.ts";
export type { NewSearchRow, SearchField, SearchRow } from "./tables/search.ts";
