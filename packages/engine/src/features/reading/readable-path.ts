import path from "node:path";
import { existingPath, inAnyCase, isSecretFile, namesAsOnWindows, pathBelow, statsOf } from "@rie/files";
import { languages } from "@rie/indexer";
import { RieError, toSlashes } from "@rie/model";

export interface Entry {
  /** From the root, with links followed. */
  readonly file: string;
  readonly isFolder: boolean;
}

/** What a path names on disk, in any letter case. It refuses a path that leaves the root, and a secret file. */
export function readablePath(root: string, given: string): Entry | undefined {
  if (given.includes("\0")) return undefined;
  const named = path.resolve(root, toSlashes(given));
  const written = pathFromRoot(root, named);
  const real = existingPath(named) ?? (written === undefined ? undefined : inAnyCase(root, written));
  const file = real === undefined ? written : pathFromRoot(root, real);
  if (file === undefined)
    throw new RieError(
      "bad_input",
      `${given} is refused: it leads outside the root ${root}.`,
      "Name a file inside it.",
    );
  // Both names count, since `notes.txt` may be a link to `.env`. A bare word that is no file may still be a symbol.
  const isSecret = (real !== undefined || /^\.|[\\/]/.test(given)) && [file, written ?? ""].some(holdsSecrets);
  if (isSecret)
    throw new RieError(
      "bad_input",
      `${given} is refused: it may hold secrets, which RIE never reads.`,
      "Name another file.",
    );
  const stats = real === undefined ? undefined : statsOf(real);
  return stats?.isFile() || stats?.isDirectory() ? { file, isFolder: stats.isDirectory() } : undefined;
}

/** Git's folder has the remotes' tokens, and RIE's has the old texts of edited files. */
export function holdsSecrets(file: string): boolean {
  const names = namesAsOnWindows(file);
  return names.includes(".git") || names.includes(".rie") || isSecretFile(names.join("/"), languages);
}

/** Nothing for a path that leaves the root as it is written. */
export function pathFromRoot(root: string, file: string): string | undefined {
  return pathBelow(root, path.resolve(root, toSlashes(file)));
}
