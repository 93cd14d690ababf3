import { spawnSync } from "node:child_process";
import os from "node:os";
import path from "node:path";
import { systemErrorCode } from "@rie/model";
import { decodeText } from "../text.ts";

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

/** A clone can hold a folder that looks like a bare repository, and an archive a whole `.git`, with programs in it. */
const safeguards = ["safe.bareRepository=explicit", "core.fsmonitor="];

/** As RIE uses them, these read no file's content from the working tree, so they start no filter. */
const unfiltered = new Set(["cat-file", "check-ignore", "config", "ls-files", "ls-tree", "merge-base", "rev-parse"]);

/** Asking whether a submodule is dirty would start another git there, with that repository's filters. */
const plainDiff = ["--no-ext-diff", "--no-textconv", "--no-color", "--ignore-submodules=dirty", "--submodule=short"];

const mostSeconds = 120;

const systemReasons: Readonly<Record<string, string>> = {
  ENOENT: "git is not installed, or not on the PATH",
  ETIMEDOUT: `git gave no answer in ${mostSeconds} seconds`,
};

/** These say how git is installed and configured, and where its search for a repository ends. */
const keptVariable = /^GIT_(?:CONFIG_.+|EXEC_PATH|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM)$/i;

/**
 * Runs git on the checkout that `folder` lies in, whichever repository the environment names. Options before the
 * command are written as `--name=value`. No hook, file monitor, filter, diff driver or transport runs.
 */
export function runGit(folder: string, args: readonly string[], input?: string): GitResult {
  const at = args.findIndex((arg) => !arg.startsWith("--"));
  const [leading, command = ""] = [args.slice(0, at), args[at]];
  const settings = [...safeguards];
  // `rev-parse` runs no hook, and is asked where they lie.
  if (command !== "rev-parse") settings.push(`core.hooksPath=${os.devNull}`);
  if (!unfiltered.has(command)) {
    const found = runGit(folder, [...leading, "config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
    if (!found.ok && found.status !== 1) return found;
    for (const filter of new Set(fieldsOf(found).map((key) => key.slice(0, key.lastIndexOf("."))))) {
      // `-c` cannot spell such a name.
      if (/[=\uFFFD]/.test(filter))
        return { ok: false, status: undefined, reason: `"${filter}" in git's config cannot be switched off` };
      settings.push(`${filter}.clean=`, `${filter}.smudge=`, `${filter}.process=`, `${filter}.required=false`);
    }
  }
  // Without it, a file that was only touched is listed as changed.
  if (command === "diff") settings.push("diff.autoRefreshIndex=true");
  const options = ["-C", folder, ...leading, ...settings.flatMap((setting) => ["-c", setting])];
  return spawnGit([...options, command, ...(command === "diff" ? plainDiff : []), ...args.slice(at + 1)], input);
}

/** What a command with `-z` printed. Nothing, when it did not succeed. */
export function fieldsOf(result: GitResult): string[] {
  return result.ok ? decodeText(result.output).split("\0").slice(0, -1) : [];
}

function spawnGit(args: readonly string[], input: string | undefined): GitResult {
  const { status, stdout, stderr, error } = spawnSync("git", args, {
    // Windows looks for a program in the working folder first, where the repository could have put its own git.exe.
    cwd: path.parse(process.execPath).root,
    env: environment(),
    input,
    maxBuffer: 1 << 30,
    timeout: mostSeconds * 1000,
    windowsHide: true,
  });
  if (status === 0) return { ok: true, output: stdout };
  const lines = stderr?.toString().trim() ?? "";
  const said = /^fatal: (.*)/m.exec(lines)?.[1] ?? lines.split("\n")[0];
  const reason = systemReasons[systemErrorCode(error) ?? ""] ?? (said || error?.message);
  return { ok: false, status: status ?? undefined, reason: reason?.replace(/[.:\s]+$/, "") ?? "git gave no reason" };
}

/**
 * Git gives its hooks `GIT_DIR`, which would make any folder the top of that repository, and `GIT_INDEX_FILE`, which
 * may be a relative path or hold a part of what is staged. Other variables change what a pathspec or a diff means.
 */
function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || keptVariable.test(name));
  return {
    ...Object.fromEntries(kept),
    GIT_OPTIONAL_LOCKS: "0",
    // A partial clone would fetch the objects that it lacks, over the network or through a program that its config names.
    GIT_ALLOW_PROTOCOL: "",
    GIT_NO_LAZY_FETCH: "1",
    // Git's reasons become part of English sentences.
    LANGUAGE: "en",
  };
}
