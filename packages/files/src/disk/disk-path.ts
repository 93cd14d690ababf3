// What differs between systems in the paths of the disk.
import path from "node:path";
import { toSlashes } from "@rie/model";

/** The way from `folder` down to `file`, with `/`. Nothing for a file outside it, as on another drive. */
export function pathBelow(folder: string, file: string, system: typeof path = path): string | undefined {
  const relative = toSlashes(system.relative(folder, file));
  return relative === ".." || relative.startsWith("../") || system.isAbsolute(relative) ? undefined : relative;
}

/** Equal for names that are one file where the disk ignores letter case and Unicode form, as on macOS. */
export function foldName(name: string): string {
  return name.normalize().toLowerCase();
}

/** Windows ignores case, drops a name's trailing dots and spaces, and reads what follows a colon as a stream. */
export function namesAsOnWindows(file: string): string[] {
  return file.split("/").map((name) => name.toLowerCase().replace(/[. ]*(?::.*)?$/, ""));
}
