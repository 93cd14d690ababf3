import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { hashOf } from "@rie/indexer";
import { RieError, systemErrorCode } from "@rie/model";

/** Makes the directory for RIE's files: the chosen one, else `.rie`, else one in the user's cache when that cannot be written. */
export function ensureStateDirectory(root: string, chosen: string | undefined): string {
  const candidates =
    chosen === undefined ? [path.join(root, ".rie"), path.join(cacheHome(), "rie", hashOf(root))] : [chosen];
  const causes: string[] = [];
  for (const directory of candidates) {
    try {
      fs.mkdirSync(directory, { recursive: true });
      fs.accessSync(directory, fs.constants.W_OK);
      const ignoreFile = path.join(directory, ".gitignore");
      // A directory that the user chose may hold other things, which must not vanish from git.
      const isOurs = (): boolean => chosen === undefined || fs.readdirSync(directory).length === 0;
      if (!fs.existsSync(ignoreFile) && isOurs()) fs.writeFileSync(ignoreFile, "*\n");
      return directory;
    } catch (error) {
      const code = systemErrorCode(error);
      if (code === undefined) throw error;
      causes.push(`${directory} (${code === "ENOSPC" ? "the disk is full" : code})`);
    }
  }
  throw new RieError(
    "index_unavailable",
    `Cannot write to ${causes.join(" or ")}.`,
    "Choose a state directory that can be written.",
  );
}

function cacheHome(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return XDG_CACHE_HOME || LOCALAPPDATA || path.join(os.homedir(), usual);
}
