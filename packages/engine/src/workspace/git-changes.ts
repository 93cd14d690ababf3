import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { RieError, systemErrorCode } from "@rie/model";
import type { FileChange } from "../queries/impact/change-seeds.ts";
import type { Hunk } from "../queries/impact/hunk-seeds.ts";

/** How the files under `root` differ from where the present branch left `ref`, untracked ones included. */
export async function changesSince(root: string, ref: string, signal: AbortSignal): Promise<FileChange[]> {
  if (ref.startsWith("-") || ref.includes("\0")) {
    throw new RieError(
      "bad_input",
      `"${ref}" is not a git ref: none starts with a dash.`,
      "Name a branch, a tag or a commit.",
    );
  }
  const git = (...args: string[]): Promise<string | undefined> => run(root, args, signal);
  if ((await git("rev-parse", "--git-dir")) === undefined) {
    throw new RieError(
      "bad_input",
      `${root} is not in a git repository that git will read.`,
      "Name a target instead of a ref.",
    );
  }
  const commit = (await git("rev-parse", "--verify", "--quiet", `${ref}^{commit}`))?.trim();
  if (!commit)
    throw new RieError(
      "bad_input",
      `Git knows no commit "${ref}".`,
      "Name a branch, a tag or a commit; a shallow clone may have to fetch it.",
    );
  const base = (await git("merge-base", commit, "HEAD"))?.trim() ?? commit;
  // Diff drivers and text filters are programs that the repository's config chooses.
  const diff = [
    "diff",
    "--no-ext-diff",
    "--no-textconv",
    "--no-color",
    "--no-renames",
    "--relative",
    "--ignore-submodules",
  ];
  const [statuses, patch, untracked] = await Promise.all([
    git(...diff, "--name-status", "-z", base, "--"),
    git(...diff, "--unified=0", "--inter-hunk-context=0", base, "--"),
    git("ls-files", "--others", "--exclude-standard", "-z"),
  ]);
  if (statuses === undefined || patch === undefined || untracked === undefined) {
    throw new RieError(
      "unsupported_environment",
      `Git could not compare the files with "${ref}".`,
      `Run \`git diff ${ref}\` to see why.`,
    );
  }
  // The patch has one section for each file of the list, in its order, and two for a file that changed its type.
  const sections = patch.split(/^diff --git .*\n/m).slice(1);
  const tracked = [...statuses.matchAll(/(\w)\0([^\0]*)\0/g)].map(([, letter, file = ""]): FileChange => {
    const section = sections.splice(0, letter === "T" ? 2 : 1).join("");
    const isWhole = letter !== "M" || /^Binary files /m.test(section);
    return {
      file,
      status: letter === "D" ? "deleted" : isWhole ? "added" : "modified",
      hunks: isWhole ? [] : hunksOf(section),
    };
  });
  const added = untracked
    .split("\0")
    .filter(Boolean)
    .map((file): FileChange => ({ file, status: "added", hunks: [] }));
  return [...tracked, ...added];
}

function hunksOf(section: string): Hunk[] {
  return section
    .split(/^(?=@@ )/m)
    .slice(1)
    .map((hunk) => {
      const [, start, length = "1"] = /\+(\d+)(?:,(\d+))?/.exec(hunk) ?? [];
      const written = Number(length);
      const removed = hunk.split("\n").flatMap((line) => (line.startsWith("-") ? [line.slice(1)] : []));
      // Git names the first line that was written, or with none, the line before.
      return { after: Number(start) - (written > 0 ? 1 : 0), written, removed };
    });
}

/** Nothing, when git says no. */
async function run(cwd: string, args: readonly string[], signal: AbortSignal): Promise<string | undefined> {
  try {
    const options = {
      cwd,
      signal,
      maxBuffer: 1 << 28,
      windowsHide: true,
      env: { ...process.env, GIT_OPTIONAL_LOCKS: "0" },
    };
    return (
      await promisify(execFile)(
        "git",
        ["-c", "core.fsmonitor=false", "-c", "diff.autoRefreshIndex=true", ...args],
        options,
      )
    ).stdout;
  } catch (error) {
    if (typeof (error as { code?: unknown }).code === "number") return undefined;
    if (systemErrorCode(error) !== "ENOENT") throw error;
    throw new RieError(
      "unsupported_environment",
      "Git is not installed, or not on the PATH.",
      "Install it, or name a target instead of a ref.",
    );
  }
}
