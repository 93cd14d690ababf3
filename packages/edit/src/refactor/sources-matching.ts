import type { World } from "@rie/indexer";
import { decodeText } from "@rie/model";
import { readBytes } from "../files/read-bytes.ts";

/** The sources of a world whose text has a match. Only those need to be shown to the compiler. */
export function sourcesMatching({ layout, files, drafts }: World, pattern: RegExp): string[] {
  return [...files.keys()].filter((file) =>
    pattern.test(drafts?.get(file) ?? decodeText(readBytes(layout.root, file) ?? new Uint8Array())),
  );
}

/** A pattern for any of some texts. */
export function anyOf(texts: readonly string[]): string {
  return `(?:${texts.map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|")})`;
}
