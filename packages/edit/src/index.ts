export { Journal, type Undone, type Write } from "./commit/journal.ts";
export { writablePath } from "./files/guard-path.ts";
export { type Encoding, encodeText, readTextFile, type TextFile } from "./files/text-file.ts";
export { isRefusal, type Refusal } from "./refusal.ts";
