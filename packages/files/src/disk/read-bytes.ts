import fs from "node:fs";
import path from "node:path";
import { systemErrorCode, type UnsavedFiles } from "@rie/model";
import { decodeText } from "../text.ts";

/**
 * The bytes of the file with exactly this name. Where the file system ignores case, `A.ts` is absent while `a.ts`
 * exists, which makes a rename of case alone a move like any other.
 */
export function readBytes(root: string, file: string): Buffer | undefined {
  const absolute = path.join(root, file);
  try {
    const [asked, found] = [path.basename(absolute), path.basename(fs.realpathSync.native(absolute))];
    if (asked !== found && asked.toLowerCase() === found.toLowerCase()) return undefined;
    return fs.readFileSync(absolute);
  } catch (error) {
    if (systemErrorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** What a symbolic link holds: the path of its target. Nothing for any other file. */
export function readLink(root: string, file: string): Buffer | undefined {
  const absolute = path.join(root, file);
  const isLink = fs.lstatSync(absolute, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? fs.readlinkSync(absolute, "buffer") : undefined;
}

/** A file's text, unless `unsaved` has another. Empty for one that is not there. */
export function textAt(root: string, file: string, unsaved?: UnsavedFiles): string {
  return unsaved?.get(file) ?? decodeText(readBytes(root, file) ?? new Uint8Array());
}
