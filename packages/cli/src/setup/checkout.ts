import path from "node:path";
import { runGit } from "@rie/engine/internal";
import { decodeText } from "@rie/files";

/** The places of the git checkout around a root. All are absolute. */
export interface Checkout {
  readonly top: string;
  /** The folder that all its worktrees share. */
  readonly gitFolder: string;
  /** Where git looks for hooks, which `core.hooksPath` may have moved. */
  readonly hooks: string;
}

export function checkoutOf(root: string): Checkout | undefined {
  const lines = git(root, "rev-parse", "--show-toplevel", "--git-common-dir", "--git-path", "hooks")?.split("\n");
  const [top, gitFolder, hooks] = lines?.map((line) => path.resolve(root, line)) ?? [];
  return top && gitFolder && hooks ? { top, gitFolder, hooks } : undefined;
}

/** The committed files with one of these names, in any folder. */
export function trackedFiles({ top }: Checkout, names: readonly string[]): string[] {
  const listed = git(top, "ls-files", "-z", "--", ...names.map((name) => `:(glob)**/${name}`)) ?? "";
  return listed.split("\0").flatMap((file) => (file === "" ? [] : path.join(top, file)));
}

function git(folder: string, ...args: string[]): string | undefined {
  const result = runGit(folder, args);
  return result.ok ? decodeText(result.output) : undefined;
}
