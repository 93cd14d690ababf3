import fs from "node:fs";
import path from "node:path";
import { foldName } from "@rie/files";
import { directoryOf } from "@rie/model";

/**
 * The file that `file` would be one with on Windows or macOS. It counts on Linux too, where the two would end up in a
 * commit that others cannot check out. `drafts` are the batch's changes so far, with nothing for a deleted file.
 */
export function clashOf(
  root: string,
  file: string,
  drafts: ReadonlyMap<string, string | undefined>,
): string | undefined {
  const folder = directoryOf(file);
  const names = fs.existsSync(path.join(root, folder)) ? fs.readdirSync(path.join(root, folder)) : [];
  const folded = foldName(file);
  return [...names.map((name) => path.posix.join(folder, name)), ...drafts.keys()].find(
    (other) => other !== file && foldName(other) === folded && (!drafts.has(other) || drafts.get(other) !== undefined),
  );
}
