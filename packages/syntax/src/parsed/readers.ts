import type { ParsedLanguage } from "@rie/model";
import type { FileBuilder } from "./file-builder.ts";
import type { Node } from "./tree.ts";

/** A language's syntax: it tells a builder what one file declares, imports and uses. */
export interface Reader {
  read(root: Node, file: FileBuilder): void;
  /** Another text of the same length, to parse instead when the grammar fails on the real one. */
  mend?(text: string): string;
}

export const readers: Partial<Record<ParsedLanguage, () => Promise<{ readonly reader: Reader }>>> = {
  python: () => import("../python/reader.ts"),
  rust: () => import("../rust/reader.ts"),
};
