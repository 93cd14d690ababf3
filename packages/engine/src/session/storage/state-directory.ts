import fs from "node:fs";
import path from "node:path";
import { cacheHome, checkRoot, hashOf } from "@rie/files";
import { RieError, systemErrorCode, toSlashes } from "@rie/model";
import { checkoutOf } from "./git-directory.ts";
import { hideFromGit, makeFolder, RieFolder } from "./rie-folder.ts";

/**
 * The directory for RIE's files: the chosen one, else `.rie`, else one in the user's cache when that is a link or cannot
 * be written. It is looked at anew each time, since it may be deleted or replaced between any two calls.
 */
export class StateDirectory {
  readonly #root: string;
  readonly #chosen: string | undefined;
  readonly #folder: RieFolder;
  /** What the user has yet to be told. */
  readonly news: string[] = [];

  constructor(root: string, chosen?: string) {
    this.#root = root;
    this.#folder = new RieFolder(root);
    this.#chosen = chosen === this.#folder.path ? undefined : chosen;
  }

  /** Where state.db belongs, if not in this directory: in git's own, which no `git clean` or `git stash` reaches. */
  get home(): string | undefined {
    const checkout = this.#chosen === undefined ? checkoutOf(this.#root) : undefined;
    if (!checkout) return undefined;
    const below = toSlashes(path.relative(checkout.top, this.#root));
    const home = path.join(checkout.gitDirectory, below ? `rie-${hashOf(below).slice(0, 16)}` : "rie");
    // An archive can bring a git directory too.
    return hasLink(home) ? undefined : home;
  }

  /** The one that `ensure` would return, if it exists and can be used. */
  find(): string | undefined {
    if (this.#chosen !== undefined) return fs.existsSync(this.#chosen) ? this.#chosen : undefined;
    try {
      const exists = this.#hasRoomInRoot() ? fs.existsSync(this.#folder.path) : fs.existsSync(this.#inCache());
      return exists ? this.ensure() : undefined;
    } catch (error) {
      // Whatever needs the directory names the cause.
      if (error instanceof RieError) return undefined;
      throw error;
    }
  }

  /** A folder for what a compiler keeps. Whoever writes there makes it. */
  cache(name: string): string | undefined {
    const directory = this.find();
    return directory && path.join(directory, `cache-${name}`);
  }

  ensure(): string {
    checkRoot(this.#root);
    const outside = this.#chosen ?? (this.#hasRoomInRoot() ? undefined : this.#inCache());
    const causes: string[] = [];
    for (const directory of outside === undefined ? [this.#folder.path, this.#inCache()] : [outside]) {
      try {
        return directory === this.#folder.path ? this.#ensureInRoot() : ensureOutside(directory);
      } catch (error) {
        const code = systemErrorCode(error);
        if (code === undefined) throw error;
        causes.push(`${directory} (${code === "ENOSPC" ? "the disk is full" : code})`);
        // After any other failure, the memory that lies in the root would seem lost.
        if (!["EACCES", "EPERM", "EROFS"].includes(code)) break;
      }
    }
    const hint = "Choose a state directory that can be written.";
    throw new RieError("index_unavailable", `Cannot write to ${causes.join(" or ")}.`, hint);
  }

  #ensureInRoot(): string {
    makeFolder(this.#folder.path);
    return this.#folder.claim((note) => this.news.push(note));
  }

  #hasRoomInRoot(): boolean {
    try {
      const stats = fs.lstatSync(this.#folder.path, { throwIfNoEntry: false });
      fs.accessSync(stats ? this.#folder.path : this.#root, fs.constants.W_OK);
      return stats?.isDirectory() ?? true;
    } catch (error) {
      if (systemErrorCode(error) === undefined) throw error;
      // A root that went just now is an error, and no reason to write elsewhere.
      return systemErrorCode(error) === "ENOENT";
    }
  }

  #inCache(): string {
    return path.join(cacheHome(), "rie", hashOf(this.#root));
  }
}

function ensureOutside(directory: string): string {
  // Outside the root, the folders that keep other users from the sources do not keep them from the index.
  fs.mkdirSync(directory, { recursive: true, mode: 0o700 });
  fs.accessSync(directory, fs.constants.W_OK);
  // A directory that the user chose may hold other things, which must not vanish from git.
  if (fs.readdirSync(directory).length === 0) hideFromGit(directory);
  return directory;
}

function hasLink(folder: string): boolean {
  try {
    const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats !== undefined;
    return fs.readdirSync(folder, { withFileTypes: true }).some((entry) => entry.isSymbolicLink());
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    // What cannot be listed cannot be opened either, and that error names the cause.
    return false;
  }
}
