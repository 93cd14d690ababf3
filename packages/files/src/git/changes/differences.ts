import fs from "node:fs";
import { groupBy, RieError } from "@rie/model";
import { mainGitDirectory } from "../../scan/git-ignore.ts";
import { decodeText } from "../../text.ts";
import { ask, must } from "./ask.ts";
import { baseOf, type Checkout, emptyTree, nestedBaseOf } from "./base.ts";
import { filesOfRemovedSubmodule, type OldFile } from "./old-files.ts";
import { parseDiff } from "./parse-diff.ts";

/** How one file differs from the base. Paths are from the root. */
export interface Difference {
  readonly file: string;
  readonly status: "added" | "modified" | "deleted";
  /** The file as it was, which a rename gives another name. */
  readonly old?: OldFile | undefined;
  /** With `patch`, for a text file that git has compared line by line. */
  readonly patch?: string | undefined;
  /** A sparse checkout keeps the file off the disk. It differs by what was committed. */
  readonly isOutsideCone?: boolean;
}

/** What is wanted beyond the list of files. */
type Detail = "renames" | "patch";

const gitlink = "160000";

/**
 * How the files under `root` differ from where the present branch left `ref`. That includes untracked files, and the
 * files of submodules and nested repositories.
 */
export function differencesFrom(root: string, ref: string, detail?: Detail): Difference[] {
  const found = differencesIn({ folder: root, prefix: "", base: baseOf(root, ref) }, ref, detail);
  // A file that git was told to forget, or that has moved into a submodule, is both deleted and added.
  return [...groupBy(found, ({ file }) => file)].map(([file, [first, ...others]]) =>
    others.length === 0
      ? first
      : { file, status: "modified", old: [first, ...others].find(({ old }) => old?.file === file)?.old },
  );
}

function differencesIn(checkout: Checkout, ref: string, detail: Detail | undefined): Difference[] {
  const { folder, prefix, base } = checkout;
  const listed = decodeText(must(folder, ["ls-files", "-z", "-t", "--stage", "--others", "--exclude-standard"]));
  const options = [
    ...["--relative", "--raw", "-z", "--no-abbrev", detail === "renames" ? "--find-renames" : "--no-renames"],
    ...(detail === "patch" ? ["--unified=0", "--inter-hunk-context=0"] : []),
  ];
  const entries = parseDiff(decodeText(must(folder, ["diff", ...options, base, "--"])));
  if (prefix === "" && listed === "" && entries.length === 0) refuseIgnoredRoot(folder);
  const pathsOf = (start: RegExp): string[] =>
    listed.split("\0").flatMap((line) => (start.test(line) ? line.replace(start, "") : []));
  const [untracked, skipped] = [pathsOf(/^\? /), new Set(pathsOf(/^S [^\t]*\t/))];
  const inside = (inner: string, innerBase: string): Difference[] =>
    differencesIn({ folder: `${folder}/${inner}`, prefix: `${prefix}${inner}/`, base: innerBase }, ref, detail);

  const files = entries.flatMap(({ from, to, patch }): Difference[] => {
    const old = from && from.mode !== gitlink ? { file: prefix + from.file, blob: from.id, folder } : undefined;
    if (!to || to.mode === gitlink) return old ? [{ file: old.file, status: "deleted", old }] : [];
    const isOutsideCone = skipped.has(to.file) && !fs.existsSync(`${folder}/${to.file}`);
    return [{ file: prefix + to.file, status: old ? "modified" : "added", old, patch, isOutsideCone }];
  });

  const recorded = new Map(entries.flatMap(({ from }) => (from?.mode === gitlink ? [[from.file, from.id]] : [])));
  const arrived = new Set(entries.flatMap(({ to }) => (to?.mode === gitlink ? to.file : [])));
  const submodules = new Set(pathsOf(/^\w 160000 [^\t]*\t/));
  const nested = new Set(untracked.flatMap((file) => (file.endsWith("/") ? file.slice(0, -1) : [])));
  const repositories = [...new Set([...submodules, ...nested, ...recorded.keys()])].flatMap((inner): Difference[] => {
    const [home, commit] = [`${folder}/${inner}`, recorded.get(inner)];
    if (isCheckedOut(home)) {
      if (commit) return inside(inner, fetched(home, commit));
      return inside(inner, arrived.has(inner) ? emptyTree(home) : nestedBaseOf(home, nested.has(inner) ? ref : "HEAD"));
    }
    if (commit && !submodules.has(inner)) {
      const olds = filesOfRemovedSubmodule(checkout, inner, commit);
      return (
        olds?.map((old) => ({ file: old.file, status: "deleted", old })) ?? [
          { file: prefix + inner, status: "deleted" },
        ]
      );
    }
    // Of a submodule that is not checked out, only the commit is known to differ.
    return arrived.has(inner) ? [{ file: prefix + inner, status: commit ? "modified" : "added" }] : [];
  });

  const added = untracked.flatMap((file): Difference[] =>
    file.endsWith("/") ? [] : [{ file: prefix + file, status: "added" }],
  );
  return [...files, ...repositories, ...added];
}

/** Git would say that nothing has changed there, whatever has. */
function refuseIgnoredRoot(root: string): void {
  if (!ask(root, "rev-parse", "--show-prefix")) return;
  throw new RieError(
    "bad_input",
    `${root} is not in a git repository that follows its files: the one around it ignores them.`,
    "A ref needs one. Run `git init` there, or take the folder out of the ignore list.",
  );
}

/** A linked worktree is a copy of some repository, and no part of this one. */
function isCheckedOut(folder: string): boolean {
  const stats = fs.existsSync(`${folder}/.git`) ? fs.statSync(`${folder}/.git`) : undefined;
  if (!stats || fs.lstatSync(folder).isSymbolicLink()) return false;
  if (stats.isFile() && mainGitDirectory(folder, decodeText(fs.readFileSync(`${folder}/.git`)))) return false;
  return decodeText(must(folder, ["rev-parse", "--show-prefix"])).trim() === "";
}

function fetched(submodule: string, commit: string): string {
  if (ask(submodule, "cat-file", "-e", commit) !== undefined) return commit;
  throw new RieError(
    "unsupported_environment",
    `The submodule ${submodule} lacks the commit ${commit.slice(0, 12)} to compare with, as a shallow clone can.`,
    `Run \`git fetch origin ${commit}\` there.`,
  );
}
