export { asIndexError } from "./errors.ts";
export { FileLock } from "./file-lock.ts";
export { IndexStore, indexFormat } from "./index-store.ts";
export type { FileRecord } from "./tables/files.ts";
