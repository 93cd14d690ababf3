import fs from "node:fs";
import { systemErrorCode } from "@rie/model";
import { decodeText, isBinary, isValidText } from "../text.ts";
import { hashOf, orAbsent, type Stamp } from "./stamp.ts";

export interface Source {
  readonly hash: string;
  readonly text: string;
  /** Why the file is not indexed. */
  readonly skipped: string | undefined;
}

const invalidMark = "!";

/** Whether the source with this hash is not valid in its encoding. */
export function isInvalidSource(hash: string): boolean {
  return hash.startsWith(invalidMark);
}

/** Nothing, when the file has vanished. */
export function readSource(path: string, stamp: Stamp, maxBytes: number): Source | undefined {
  if (stamp.size > maxBytes) {
    return skipped(`it has ${stamp.size} bytes, over the ${maxBytes} of limits.maxFileBytes in rie.config.json`);
  }
  try {
    const bytes = orAbsent(() => fs.readFileSync(path));
    if (!bytes) return undefined;
    const text = decodeText(bytes);
    if (isBinary(text)) return skipped("it is binary, or UTF-16 without a byte order mark");
    const hash = (isValidText(bytes) ? "" : invalidMark) + hashOf(bytes);
    return { hash, text, skipped: undefined };
  } catch (error) {
    if (systemErrorCode(error) === "EACCES" || systemErrorCode(error) === "EPERM") return skipped("it may not be read");
    throw error;
  }
}

function skipped(reason: string): Source {
  return { hash: hashOf(reason), text: "", skipped: reason };
}
