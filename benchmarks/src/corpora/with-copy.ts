import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { withScratch } from "../tools/with-scratch.ts";

const indexes = new Set([".rie", ".codegraph", ".git"]);

/** Lends a copy of a repository to work that changes it. Relative links stay inside the copy. */
export function withCopy<T>(root: string, work: (copy: string) => Promise<T>): Promise<T> {
  return withScratch((parent) => {
    const copy = path.join(parent, path.basename(root));
    const filter = (source: string): boolean => !indexes.has(path.basename(source));
    fs.cpSync(root, copy, { recursive: true, verbatimSymlinks: true, filter });
    return work(copy);
  });
}

/** Makes a copy a git checkout, for `rie check` to compare with. */
export function commitAll(root: string): void {
  const identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Corpus"]])
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
}
