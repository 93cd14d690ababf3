import fs from "node:fs";
import path from "node:path";
import { foldName, pathBelow } from "../../disk/paths.ts";

/** Where the disk ignores letter case or Unicode form, git keeps a name as it was committed. The index has the disk's. */
export function asOnDisk(root: string, file: string): string {
  const place = path.join(root, file);
  const stored = fs.existsSync(place) ? pathBelow(root, fs.realpathSync.native(place)) : undefined;
  return stored !== undefined && foldName(stored) === foldName(file) ? stored : file;
}
