import { RieError } from "@rie/model";
import { decodeText } from "../../text.ts";
import { runGit } from "../run-git.ts";
import { ask, must } from "./ask.ts";

/** A repository that has files below the root, with the commit or tree to compare them with. */
export interface Checkout {
  readonly folder: string;
  /** The way from the root to `folder`: empty, or ending in `/`. */
  readonly prefix: string;
  readonly base: string;
}

/** What to compare the working tree with: where the present branch left `ref`. Before the first commit, an empty tree. */
export function baseOf(root: string, ref: string): string {
  if (ref.startsWith("-") || ref.includes("\0")) {
    throw new RieError(
      "bad_input",
      `"${ref}" is not a git ref: none starts with a dash.`,
      "Name a branch, a tag or a commit.",
    );
  }
  const found = runGit(root, ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  if (found.ok) {
    const commit = decodeText(found.output).trim();
    const base = ref === "HEAD" ? commit : ask(root, "merge-base", commit, "HEAD");
    if (base === undefined) throw noMergeBase(root, ref);
    return base;
  }
  if (found.status === undefined)
    throw new RieError(
      "unsupported_environment",
      `${found.reason.replace(/^git/, "Git")}.`,
      "Make sure that git runs, or ask without a ref.",
    );
  if (found.status !== 1 && ask(root, "rev-parse", "--git-dir") === undefined) {
    throw new RieError(
      "bad_input",
      `${root} is not in a git repository that git will read: ${found.reason}.`,
      "A ref needs one. Run `git init`, or `git status` to see git's remedy.",
    );
  }
  if (ref === "HEAD") return emptyTree(root);
  throw new RieError(
    "bad_input",
    `Git knows no commit "${ref}".`,
    "Name a branch, a tag or a commit; a shallow clone may have to fetch it.",
  );
}

/** The repository around a nested one records no commit of it. A name such as `main` may mean something to both. */
export function nestedBaseOf(folder: string, ref: string): string {
  const shared = /[~^@:]|^HEAD$/.test(ref) ? undefined : ask(folder, "merge-base", ref, "HEAD");
  return shared ?? baseOf(folder, "HEAD");
}

/** Its id depends on the repository's hash function. */
export function emptyTree(folder: string): string {
  return decodeText(must(folder, ["hash-object", "-t", "tree", "--stdin"], "")).trim();
}

/** Comparing with the ref itself would blame the branch for all that has happened there since. */
function noMergeBase(root: string, ref: string): RieError {
  return ask(root, "rev-parse", "--is-shallow-repository") === "true"
    ? new RieError(
        "unsupported_environment",
        `This shallow clone has no merge base of "${ref}" and HEAD, so the branch's own changes cannot be told.`,
        "Run `git fetch --unshallow`, or clone with the whole history (`fetch-depth: 0` in GitHub Actions).",
      )
    : new RieError(
        "bad_input",
        `"${ref}" and HEAD have no merge base: they share no commit.`,
        "Name a ref that this branch started from, or HEAD for the uncommitted changes.",
      );
}
