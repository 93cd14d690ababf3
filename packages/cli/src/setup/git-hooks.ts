import path from "node:path";
import { RieError } from "@rie/engine";
import { pathBelow } from "@rie/files";
import { toSlashes } from "@rie/model";
import { shellWord } from "../style.ts";
import { type Block, markedLines, piecesOf } from "./block-part.ts";
import { trackedFiles } from "./checkout.ts";
import { lineEndOf, type Part, unusable } from "./part.ts";
import type { Project } from "./project.ts";

const names = ["post-merge", "post-checkout"];
const newHook = "#!/bin/sh\n# Made by rie init.\n";

/** They bring the index up to date in the background after a merge or a checkout. */
export function gitHooks(project: Project): Part[] {
  const { root, checkout } = project;
  if (!checkout)
    throw new RieError(
      "bad_input",
      `${root} is not in a git repository, or git is not installed.`,
      "Leave out --git-hooks, or run `git init`.",
    );
  if ([checkout.gitFolder, checkout.top].every((folder) => pathBelow(folder, checkout.hooks) === undefined))
    throw new RieError(
      "bad_input",
      `core.hooksPath leads to ${checkout.hooks}, which other repositories may share.`,
      "Leave out --git-hooks, and add `rie index --quiet` there by hand.",
    );
  return hooksIn(checkout.hooks).map((file) => hookPart(project, file));
}

/** Also where git would look in another clone, or did before `core.hooksPath` was set. */
export function possibleGitHooks(project: Project): Part[] {
  const { checkout } = project;
  if (!checkout) return [];
  const folders = [checkout.hooks, path.join(checkout.gitFolder, "hooks")];
  return [...folders.flatMap(hooksIn), ...trackedFiles(checkout, names)].map((file) => hookPart(project, file));
}

/** Husky makes the files in `_` anew, and they run those beside it. */
function hooksIn(folder: string): string[] {
  return names.map((name) => path.join(path.basename(folder) === "_" ? path.dirname(folder) : folder, name));
}

/** It goes first, since the rest of a hook may end in `exit` or `exec`. */
function hookPart({ root, checkout, installation }: Project, place: string): Part {
  // Worktrees share their hooks, and each runs them at its own top. Several roots in one checkout get a block each.
  const below = pathBelow(checkout?.top ?? root, root);
  const command = installation.shellLine("index --quiet", below ? shellWord(`./${below}`) : ".");
  const block: Block = {
    file: toSlashes(path.relative(root, place)),
    title: "an update of the index",
    marks: [`# rie:start ${below}`.trim(), "# rie:end"],
    lines: [`(${command} </dev/null >/dev/null 2>&1 &)`],
  };
  return {
    file: block.file,
    title: block.title,
    // Husky runs its hooks through a shell.
    executable: checkout !== undefined && path.basename(checkout.hooks) !== "_",
    stateIn(text) {
      const { lines } = piecesOf(text, block) ?? {};
      if (!lines) return "absent";
      if (lines.length !== 1) return "edited";
      return lines[0] === block.lines[0] ? "current" : "outdated";
    },
    added(text = newHook) {
      const shebang = /^#!.*/.exec(text)?.[0];
      const lineEnd = lineEndOf(text);
      if (shebang === undefined) return markedLines(block, lineEnd) + lineEnd + text;
      if (!/\b(?:ba|da|z|k)?sh\b/.test(shebang))
        throw unusable(`${block.file}:1`, "not a shell script, so RIE cannot add to it");
      return shebang + lineEnd + markedLines(block, lineEnd) + text.slice(shebang.length);
    },
    removed(text) {
      const { before = "", after = "" } = piecesOf(text, block) ?? {};
      const rest = before === "" ? after.replace(/^\r?\n/, "") : before.replace(/\r?\n$/, "") + after;
      return rest.replaceAll("\r", "") === newHook ? undefined : rest;
    },
  };
}
