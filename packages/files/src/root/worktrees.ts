import fs from "node:fs";
import path from "node:path";
import { decodeText } from "../text.ts";

/** A root's place in one of its repository's worktrees. */
export interface WorktreeRoot {
  /** It may not exist on that worktree's branch. */
  readonly root: string;
  readonly isMainCheckout: boolean;
}

interface Checkout {
  readonly top: string;
  /** The folder that all worktrees of a repository share. */
  readonly commonDir: string;
  readonly isMain: boolean;
}

/**
 * The counterpart of `root` in the worktree that `folder` lies in, or nothing when they share no repository. Either may
 * lie in a submodule. Git is not asked, since its absence or refusal would send a worktree's edits to the main checkout.
 */
export function rootInWorktree(root: string, folder: string): WorktreeRoot | undefined {
  const home = realPath(root);
  const homes = checkoutsAround(home);
  for (const { top, commonDir, isMain } of checkoutsAround(realPath(folder))) {
    const twin = homes.find((checkout) => checkout.commonDir === commonDir);
    if (!twin) continue;
    const moved = (place: string): string => path.join(top, path.relative(twin.top, place));
    // Every worktree has a submodule's folder, and none has that of a repository which merely lies in the checkout.
    const isShared = fs.existsSync(moved((homes[0] as Checkout).top));
    return isShared ? { root: moved(home), isMainCheckout: isMain } : undefined;
  }
  return undefined;
}

/** With links followed, as far as the path exists. */
export function realPath(place: string): string {
  const above = path.dirname(place);
  if (fs.existsSync(place)) return fs.realpathSync.native(place);
  return above === place ? place : path.join(realPath(above), path.basename(place));
}

/** The innermost first. */
function checkoutsAround(folder: string): Checkout[] {
  const above = path.dirname(folder);
  const outer = above === folder ? [] : checkoutsAround(above);
  const dotGit = path.join(folder, ".git");
  if (!fs.existsSync(dotGit)) return outer;
  const gitDir = targetOf(dotGit) ?? dotGit;
  const commonDir = targetOf(path.join(gitDir, "commondir"));
  return [{ top: folder, commonDir: realPath(commonDir ?? gitDir), isMain: commonDir === undefined }, ...outer];
}

/** The folder that one of git's pointer files names. See gitrepository-layout(5). */
function targetOf(file: string): string | undefined {
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return undefined;
  const target = decodeText(fs.readFileSync(file)).replace(/^gitdir: /, "");
  return path.resolve(path.dirname(file), target.trimEnd());
}
