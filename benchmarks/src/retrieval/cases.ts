import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** A version of a repository, with texts whose files are known. */
export interface Case {
  readonly repo: string;
  /** A git checkout, or a bare one. */
  readonly clone: string;
  readonly commit: string;
  /** The folder that is searched. */
  readonly root: string;
  /** A label is the end of a path in the repository. */
  readonly asked: readonly { readonly text: string; readonly files: readonly string[] }[];
}

type Written = { repo: string; commit: string; root?: string } & (
  | { queries: { query: string; relevant: { path: string }[] }[] }
  | { text: string; files: string[] }
);

/** A list of queries or of issues. Each repository is cloned beside the file, as `owner+name`. */
export function casesIn(file: string): Case[] {
  const written: Written[] = JSON.parse(fs.readFileSync(file, "utf8"));
  return written.map((one) => {
    const clone = path.join(path.dirname(file), one.repo.replace("/", "+"));
    if (!fs.existsSync(clone)) throw new Error(`${file} asks about ${one.repo}. Clone it to ${clone}.`);
    const asked =
      "queries" in one
        ? one.queries.map(({ query, relevant }) => ({ text: query, files: relevant.map((label) => label.path) }))
        : [{ text: one.text, files: one.files }];
    return { repo: one.repo, clone, commit: one.commit, root: one.root ?? ".", asked };
  });
}

/** One folder serves all commits of a repository, so that only the files that differ are written and indexed again. */
export function checkOut(dir: string, { repo, clone, commit, root }: Case): string {
  const home = path.join(dir, path.posix.join(repo, root).replaceAll("/", "+"));
  const tree = path.join(home, "tree", root);
  fs.mkdirSync(tree, { recursive: true });
  const gitDir = git(clone, "rev-parse", "--absolute-git-dir").trim();
  const env = { ...process.env, GIT_DIR: gitDir, GIT_WORK_TREE: tree, GIT_INDEX_FILE: path.join(home, "index") };
  execFileSync("git", ["read-tree", "--reset", "-u", `${commit}:${root === "." ? "" : root}`], { cwd: tree, env });
  return tree;
}

export function git(clone: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd: clone, encoding: "utf8", maxBuffer: 2 ** 30 });
}
