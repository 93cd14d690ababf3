import path from "node:path";
import { toSlashes } from "@rie/model";

export function absolute(base: string, ...parts: string[]): string {
  return toSlashes(path.resolve(base, ...parts.map(toSlashes)));
}

/** Starts with `..` for a path outside the root. */
export function relative(root: string, file: string): string {
  return file.startsWith(`${root}/`) ? file.slice(root.length + 1) : toSlashes(path.relative(root, file));
}

export function isOutside(file: string): boolean {
  return file === ".." || file.startsWith("../") || path.isAbsolute(file);
}

export function join(directory: string, name: string): string {
  return directory === "" ? name : `${directory}/${name}`;
}

/** A directory and all above it, nearest first. */
export function upwards(directory: string): string[] {
  const chain = [directory];
  for (let parent = absolute(directory, ".."); parent !== chain.at(-1); parent = absolute(parent, ".."))
    chain.push(parent);
  return chain;
}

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
