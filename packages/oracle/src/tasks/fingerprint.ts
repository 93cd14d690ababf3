import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { TaskFile } from "./task-file.ts";

/** Whether the files that the answers came from are unchanged under `root`. A fixed task file names none. */
export function sourcesMatch({ fingerprint, graph = {} }: TaskFile, root: string): boolean {
  return fingerprint === undefined || fingerprint === fingerprintOf(root, Object.keys(graph));
}

/** The same in a checkout with other line ends. */
export function fingerprintOf(root: string, files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of files) {
    const absolute = path.join(root, file);
    const text = fs.existsSync(absolute) ? fs.readFileSync(absolute, "utf8").replaceAll("\r\n", "\n") : null;
    hash.update(JSON.stringify([file, text]));
  }
  return hash.digest("hex");
}
