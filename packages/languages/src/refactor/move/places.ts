// How folders and dotted names correspond.
import { baseNameOf, directoryOf, isInside } from "@rie/model";
import type { Move } from "./rules.ts";

/** A folder, and the dotted name that it stands for. A source root stands for none. */
export interface Anchor {
  readonly folder: string;
  readonly prefix: readonly string[];
}

/** What is left of a path and its name without the steps that they end in alike. */
export function anchorOf(path: string, name: string): Anchor {
  const prefix = name.split(".").filter(Boolean);
  let folder = path;
  for (; folder !== "" && baseNameOf(folder) === prefix.at(-1); folder = directoryOf(folder)) prefix.pop();
  return { folder, prefix };
}

export function nameBelow({ folder, prefix }: Anchor, path: string): string | undefined {
  return isInside(path, folder) ? [...prefix, ...stepsBelow(folder, path)].join(".") : undefined;
}

export function stepsBelow(folder: string, path: string): string[] {
  return path.slice(folder.length).split("/").filter(Boolean);
}

/** Where a folder is, if all of the family's files in it go to one place. Otherwise it stays. */
export function folderAfter({ before, moves }: Move, folder: string): string {
  const places = new Set<string>();
  for (const file of before.files) {
    if (!isInside(file, folder)) continue;
    const [tail, to] = [`/${stepsBelow(folder, file).join("/")}`, `/${moves.get(file) ?? file}`];
    if (!moves.has(file) || !to.endsWith(tail)) return folder;
    places.add(to.slice(1, -tail.length));
  }
  const [place = folder] = places;
  return places.size === 1 ? place : folder;
}

export function isIdentifier(name: string, keywords: string): boolean {
  const reserved = `break continue else for if return ${keywords}`.split(/\s+/);
  return /^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name) && !reserved.includes(name);
}
