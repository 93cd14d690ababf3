import fs from "node:fs";
import path from "node:path";
import { systemErrorCode } from "@rie/model";
import { FileLock } from "@rie/store";
import { checkoutOf, dotGitOf } from "./git-directory.ts";
import { RieFolder } from "./rie-folder.ts";

/**
 * Starts a new git worktree's index as a copy of a sibling's. The copy is believed no more than any old index:
 * no stamp matches, so every file is hashed, and what differs is redone.
 */
export function seedFromSibling(root: string, indexFile: string): void {
  const name = path.basename(indexFile);
  const siblings = siblingRoots(root).map((sibling) => new RieFolder(sibling));
  const fileIn = (folder: RieFolder): string => path.join(folder.path, name);
  const age = (folder: RieFolder): number => (fs.existsSync(fileIn(folder)) ? fs.lstatSync(fileIn(folder)).mtimeMs : 0);
  for (const sibling of siblings.filter(age).sort((a, b) => age(b) - age(a))) {
    const source = fileIn(sibling);
    const lock = new FileLock(`${source}.lock`);
    const partial = `${indexFile}.partial`;
    try {
      if (!sibling.isOwn) continue;
      // A journal with content means that a write was cut short, and only SQLite can undo that.
      if (!lock.tryAcquire() || fs.statSync(`${source}-journal`, { throwIfNoEntry: false })?.size) continue;
      fs.copyFileSync(source, partial, fs.constants.COPYFILE_FICLONE);
      fs.rmSync(`${indexFile}-journal`, { force: true });
      fs.renameSync(partial, indexFile);
      return;
    } catch (error) {
      // A sibling that cannot be read only costs the head start.
      if (systemErrorCode(error) === undefined) throw error;
      fs.rmSync(partial, { force: true });
    } finally {
      lock.release();
    }
  }
}

/** The same folder in the repository's other checkouts. */
function siblingRoots(root: string): string[] {
  const checkout = checkoutOf(root);
  if (!checkout) return [];
  const { top, gitDirectory } = checkout;
  const main = dotGitOf(gitDirectory) ? path.resolve(gitDirectory, "../..") : gitDirectory;
  const worktrees = path.join(main, "worktrees");
  const names = fs.existsSync(worktrees) ? fs.readdirSync(worktrees) : [];
  return [main, ...names.flatMap((name) => dotGitOf(path.join(worktrees, name)) ?? [])]
    .map((dotGit) => path.dirname(dotGit))
    .filter((other) => other !== top)
    .map((other) => path.join(other, path.relative(top, root)));
}
