import { decodeText, isBinary, readBytes } from "@rie/files";
import { isRefusal, type Refusal } from "@rie/model";
import { writablePath } from "../commit/guard-path.ts";
import { causeOf } from "../commit/system-cause.ts";

export interface TextFile {
  readonly bytes: Buffer;
  /** As the index has it, and empty for a binary file. */
  readonly text: string;
  readonly binary: boolean;
}

/** Reads a file in order to change it, so a path that may not be written is refused. `undefined` means absent. */
export function readTextFile(root: string, file: string): TextFile | Refusal | undefined {
  const target = writablePath(root, file);
  if (isRefusal(target)) return target;
  try {
    const bytes = readBytes(root, target);
    if (!bytes) return undefined;
    const text = decodeText(bytes);
    return isBinary(text) ? { bytes, text: "", binary: true } : { bytes, text, binary: false };
  } catch (error) {
    return { refused: `${file} cannot be read: ${causeOf(error)}.` };
  }
}
