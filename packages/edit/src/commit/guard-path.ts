import fs from "node:fs";
import path from "node:path";
import { isSecretFile, namesAsOnWindows, pathBelow } from "@rie/files";
import { languages } from "@rie/indexer";
import { isRefusal, type Refusal, systemErrorCode, toSlashes } from "@rie/model";
import { causeOf } from "./system-cause.ts";
import { windowsFault } from "./windows-name.ts";

const forbiddenFolders = new Set([".git", "node_modules", ".rie"]);
const mostLinks = 40;

/** The path from the root that a write to `file` would change, once links are followed. The file need not exist. */
export function writablePath(root: string, file: string): string | Refusal {
  return guarded(root, file, true);
}

/** The same, except that a path which names a symbolic link means that link, wherever it leads. */
export function entryPath(root: string, file: string): string | Refusal {
  return guarded(root, file, false);
}

function guarded(root: string, file: string, followsLast: boolean): string | Refusal {
  const refuse = (reason: string): Refusal => ({ refused: `${file.replaceAll("\0", "\\0") || '""'} ${reason}` });
  if (file.includes("\0")) return refuse("holds a NUL character, which no path can.");
  try {
    const home = fs.realpathSync.native(root);
    const named = path.resolve(home, toSlashes(file));
    const real = followLinks(named, { links: 0 }, followsLast);
    if (isRefusal(real)) return refuse(real.refused);
    const target = pathBelow(home, real);
    if (target === undefined) return refuse(`leads outside the root ${root}. Only files inside it can be changed.`);
    // Both names count: `node_modules/app` may be a link into the sources, and `notes.txt` one to `.env`.
    const reason = ruleAgainst(target) ?? ruleAgainst(pathBelow(home, named) ?? "");
    if (reason) return refuse(reason);
    const stats = fs.lstatSync(real, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(file)) return refuse("is a folder. Name a file.");
    return stats && !stats.isFile() && !stats.isSymbolicLink() ? refuse("is not a regular file.") : target;
  } catch (error) {
    if (systemErrorCode(error) === "ENOTDIR") return refuse("lies below a file, where nothing can be created.");
    return refuse(`cannot be reached: ${causeOf(error)}.`);
  }
}

/** Like `realpath`, but the end of the path, or of a link's target, may be missing. The last name keeps its case. */
function followLinks(file: string, followed: { links: number }, followsLast = true): string | Refusal {
  if (path.dirname(file) === file) return file;
  const parent = realFolder(path.dirname(file), followed);
  if (isRefusal(parent)) return parent;
  if (fs.statSync(parent, { throwIfNoEntry: false })?.isDirectory() === false) {
    return { refused: "lies below a file, where nothing can be created." };
  }
  const here = path.join(parent, path.basename(file));
  const stats = fs.lstatSync(here, { throwIfNoEntry: false });
  if (!stats?.isSymbolicLink() || !followsLast) return stats?.isFile() ? asStored(here) : here;
  if (++followed.links > mostLinks) return { refused: "is a loop of symbolic links." };
  // Not normalised, since a `..` after a link starts from where that link leads.
  const target = fs.readlinkSync(here);
  return followLinks(path.isAbsolute(target) ? target : `${parent}${path.sep}${target}`, followed);
}

function realFolder(folder: string, followed: { links: number }): string | Refusal {
  return fs.existsSync(folder) ? fs.realpathSync.native(folder) : followLinks(folder, followed);
}

/** A file also answers to its name in the other Unicode form on macOS, and to a short name on Windows. The index does not. */
function asStored(file: string): string {
  const stored = fs.realpathSync.native(file);
  return stored.toLowerCase() === file.toLowerCase() ? file : stored;
}

function ruleAgainst(file: string): string | undefined {
  const names = namesAsOnWindows(file);
  const folder = names.find((name) => forbiddenFolders.has(name));
  if (folder) return `is inside ${folder}, where nothing is ever written.`;
  if (isSecretFile(names.join("/"), languages))
    return "is a secret file, which is never read or written. Change it by hand.";
  return process.platform === "win32" ? windowsFault(file) : undefined;
}
