import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const indexes = new Set([".rie", ".codegraph", ".git"]);

/** Lends a copy of a repository to work that changes it. Relative links stay inside the copy. */
export async function withCopy<T>(root: string, work: (copy: string) => Promise<T>): Promise<T> {
  const parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "rie-bench-copy-")));
  const copy = path.join(parent, path.basename(root));
  try {
    const filter = (source: string): boolean => !indexes.has(path.basename(source));
    fs.cpSync(root, copy, { recursive: true, verbatimSymlinks: true, filter });
    return await work(copy);
  } finally {
    fs.rmSync(parent, { recursive: true, force: true });
  }
}
