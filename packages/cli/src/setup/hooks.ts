import { spawnSync } from "node:child_process";
import path from "node:path";
import { RieError } from "@rie/engine";
import { toSlashes } from "@rie/model";
import { blockPart } from "./block-part.ts";
import { jsonPart, unreadable } from "./json-part.ts";
import type { Installation } from "./launch.ts";
import type { Part } from "./part.ts";

const shebang = "#!/bin/sh\n";

/** Has Claude Code run `rie check` after each of its own edits. */
export function agentHook(installation: Installation): Part {
  const command = installation.shellLine(["check", "--hook"], "CLAUDE_PROJECT_DIR");
  return jsonPart({
    file: ".claude/settings.json",
    title: "a check after each of Claude Code's edits",
    path: ["hooks", "PostToolUse"],
    value: { matcher: "Edit|MultiEdit|Write", hooks: [{ type: "command", command }] },
    isOurs: (item) => JSON.stringify(item).includes(" check --hook "),
  });
}

/** Bring the index up to date in the background after a merge or a checkout. Otherwise why they cannot. */
export function gitHooks(root: string, installation: Installation): Part[] | RieError {
  const asked = ["rev-parse", "--git-path", "hooks", "--git-common-dir", "--show-toplevel"];
  const { status, stdout } = spawnSync("git", asked, { cwd: root, encoding: "utf8", windowsHide: true });
  if (status !== 0)
    return new RieError(
      "bad_input",
      `${root} is not in a git repository.`,
      "Leave out --git-hooks, or run `git init`.",
    );
  const [hooks = "", gitFolder = "", top = ""] = stdout.split(/\r?\n/).map((line) => path.resolve(root, line));
  if ([gitFolder, top].every((folder) => path.relative(folder, hooks).startsWith("..")))
    return new RieError(
      "bad_input",
      `core.hooksPath leads to ${hooks}, which other repositories may share.`,
      "Add `rie index --quiet` there by hand.",
    );
  // Husky makes the files in `_` anew, and they run those beside it.
  const folder = toSlashes(path.relative(root, hooks)).replace(/(?<=\.husky)\/_$/, "");
  const below = toSlashes(path.relative(top, root)).replaceAll("'", "'\\''");
  const line = `(${below ? `cd '${below}' && ` : ""}${installation.shellLine(["index", "--quiet"])} </dev/null >/dev/null 2>&1 &)`;
  return ["post-merge", "post-checkout"].map((name) => hookPart(`${folder}/${name}`, line));
}

/** It goes first, since the rest of a hook may end in `exit` or `exec`. */
function hookPart(file: string, line: string): Part {
  const block = blockPart({
    file,
    title: "an update of the index",
    marks: ["# rie:start", "# rie:end"],
    lines: [line],
  });
  return {
    ...block,
    executable: true,
    insertion(text) {
      const first = /^#!.*\n/.exec(text)?.[0] ?? "";
      if (first && !/\b(?:ba|da|z|k)?sh\b/.test(first))
        throw unreadable(file, 1, "not a shell script, so RIE cannot add to it");
      const lines = block.insertion(text) && block.insertion("")?.text;
      return lines === undefined ? undefined : { at: first.length, text: text === "" ? shebang + lines : lines };
    },
    isBare: (text) => text === shebang || text === "",
  };
}
