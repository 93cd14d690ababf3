import os from "node:os";
import path from "node:path";
import { pathBelow, upwards } from "../disk/paths.ts";
import { existingPath, exists, statsOf } from "../disk/read.ts";
import { runGit } from "../git/run-git.ts";

/** Finds programs for a repository, and never one that came with it. */
export class SafePath {
  readonly #checkout: string;

  constructor(root: string) {
    // A home folder that is kept in git is no clone.
    const isCheckout = (folder: string): boolean =>
      exists(path.join(folder, ".git")) && pathBelow(folder, os.homedir()) === undefined;
    this.#checkout = upwards(root).findLast(isCheckout) ?? root;
  }

  /** The folders of the PATH that a program may search in turn. A relative one would lead into the repository. */
  folders(): string[] {
    const listed = (process.env.PATH ?? "").split(path.delimiter);
    return listed.filter((folder) => path.isAbsolute(folder) && this.isOwn(folder));
  }

  /** The first program with a name, in `preferred` and then on the PATH. */
  find(name: string, preferred: readonly string[] = []): string | undefined {
    const file = process.platform === "win32" ? `${name}.exe` : name;
    return [...preferred.filter((folder) => this.isOwn(folder)), ...this.folders()]
      .map((folder) => path.join(folder, file))
      .find((program) => {
        const real = statsOf(program)?.isFile() ? existingPath(program) : undefined;
        return real !== undefined && this.isOwn(path.dirname(real));
      });
  }

  /** Whether a folder lies outside the checkout, or git says that it tracks nothing there. Without git, none inside does. */
  isOwn(folder: string): boolean {
    const real = existingPath(folder);
    if (real === undefined) return false;
    if (pathBelow(this.#checkout, real) === undefined) return true;
    const tracked = runGit(real, ["ls-files", "-z", "--", "."]);
    return tracked.ok && tracked.output.length === 0;
  }
}
