import { spawnSync } from "node:child_process";
import path from "node:path";
import { systemErrorCode } from "@rie/model";

/** What git printed, or else why it did not succeed. */
export type GitResult =
  | { readonly ok: true; readonly output: Buffer }
  | {
      readonly ok: false;
      /** Nothing, when git could not be started or was ended. Several commands say "no" with 1. */
      readonly status: number | undefined;
      /** In one line and without a full stop, in git's own words where it has any. */
      readonly reason: string;
    };

/** A clone can hold a folder that looks like a bare repository, with a config that names programs. */
const safeguards = ["-c", "safe.bareRepository=explicit", "-c", "core.fsmonitor=false"];

/** These say how git is installed and configured, and where its search for a repository ends. */
const keptVariable = /^GIT_(?:CONFIG_.+|EXEC_PATH|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM)$/i;

/** Runs git on the checkout that `folder` lies in, whichever repository the environment names. */
export function runGit(folder: string, args: readonly string[], input?: string): GitResult {
  const { status, stdout, stderr, error } = spawnSync("git", ["-C", folder, ...safeguards, ...args], {
    // Windows looks for a program in the working folder first, where the repository could have put its own git.exe.
    cwd: path.parse(process.execPath).root,
    env: environment(),
    input,
    maxBuffer: 1 << 30,
    windowsHide: true,
  });
  if (status === 0) return { ok: true, output: stdout };
  const lines = stderr?.toString().trim() ?? "";
  const said = /^fatal: (.*)/m.exec(lines)?.[1] ?? lines.split("\n")[0];
  const reason =
    systemErrorCode(error) === "ENOENT" ? "git is not installed, or not on the PATH" : said || error?.message;
  return { ok: false, status: status ?? undefined, reason: reason?.replace(/[.:\s]+$/, "") ?? "git gave no reason" };
}

/**
 * Git gives its hooks `GIT_DIR`, which would make any folder the top of that repository, and `GIT_INDEX_FILE`, which
 * may be a relative path or hold a part of what is staged. Other variables change what a pathspec or a diff means.
 */
function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || keptVariable.test(name));
  // A partial clone would fetch the objects that it lacks over the network.
  return { ...Object.fromEntries(kept), GIT_OPTIONAL_LOCKS: "0", GIT_ALLOW_PROTOCOL: "file" };
}
