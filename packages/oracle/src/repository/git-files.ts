import { spawnSync } from "node:child_process";
import path from "node:path";
import { joinPath } from "./paths.ts";

/** A hook's `GIT_DIR` or `GIT_INDEX_FILE` would name another repository. These only say how git is set up. */
const keptVariable = /^GIT_(?:CONFIG_.+|EXEC_PATH|CEILING_DIRECTORIES|DISCOVERY_ACROSS_FILESYSTEM)$/i;

/**
 * What git tracks or would add under `directory`. A submodule or a nested repository is listed as a file.
 * Nothing without git, outside a repository, or in a folder that the repository ignores.
 */
export function gitFiles(directory: string): string[] | undefined {
  const env = Object.entries(process.env).filter(([name]) => !/^GIT_/i.test(name) || keptVariable.test(name));
  // A file monitor is a program that the repository's config names, and so is the transport of a partial clone.
  const safeguards = ["-c", "safe.bareRepository=explicit", "-c", "core.fsmonitor="];
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--exclude=node_modules"];
  const { status, stdout } = spawnSync("git", ["-C", directory, ...safeguards, ...list], {
    // Windows looks for a program in the working folder first.
    cwd: path.parse(process.execPath).root,
    env: { ...Object.fromEntries(env), GIT_ALLOW_PROTOCOL: "" },
    encoding: "utf8",
    maxBuffer: 1 << 30,
    windowsHide: true,
  });
  if (status !== 0 || stdout === "") return undefined;
  const names = new Set(stdout.split("\0").slice(0, -1));
  return [...names].map((name) => joinPath(directory, name.replace(/\/$/, "")));
}
