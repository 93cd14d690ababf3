import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { systemErrorCode } from "@rie/model";

export interface Checkout {
  /** The folder that holds `.git`. */
  readonly top: string;
  /** Each worktree and each submodule has its own. */
  readonly gitDirectory: string;
}

/**
 * The git checkout that a root lies in. It is read from the disk, since the memory must stay in its place on a day when
 * git cannot be run. As for the root itself, a repository of dotfiles in the home folder does not count.
 */
export function checkoutOf(root: string): Checkout | undefined {
  for (let top = path.resolve(root); ; top = path.dirname(top)) {
    const dotGit = path.join(top, ".git");
    const pointer = /^gitdir: (.+)/.exec(lineOf(dotGit) ?? "")?.[1];
    const gitDirectory = pointer === undefined ? dotGit : path.resolve(top, pointer);
    if (fs.existsSync(path.join(gitDirectory, "HEAD")))
      return belongsToAnother(gitDirectory, dotGit) ? undefined : { top, gitDirectory };
    if ([top, os.homedir()].includes(path.dirname(top))) return undefined;
  }
}

/** The `.git` of each linked worktree is named in its git directory. */
export function dotGitOf(gitDirectory: string): string | undefined {
  const pointer = lineOf(path.join(gitDirectory, "gitdir"));
  return pointer && path.resolve(gitDirectory, pointer);
}

/** A copy of a worktree still points to the original's git directory, whose journal is not about its files. */
function belongsToAnother(gitDirectory: string, dotGit: string): boolean {
  const named = dotGitOf(gitDirectory);
  const inodeOf = (file: string): bigint | undefined => fs.statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
  return !!named && fs.existsSync(named) && inodeOf(named) !== inodeOf(dotGit);
}

function lineOf(file: string): string | undefined {
  try {
    return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, "utf8").trim() : undefined;
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return undefined;
  }
}
