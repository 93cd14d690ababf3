import { compareText, directoryOf } from "@rie/model";
import type { Project } from "./projects.ts";

/**
 * The order in which a project's compiler loads files, which decides how declarations and augmentations merge: by the
 * entry of the config that lists them, and then a folder's own files before those of its subfolders.
 */
export function inLoadOrder(files: readonly string[], project: Project | undefined): string[] {
  const places = files.map((file) => ({
    file,
    rank: project?.ranks.get(file) ?? Number.MAX_SAFE_INTEGER,
    path: `${directoryOf(file).replaceAll("/", "\x01")}\0${file}`,
  }));
  return places.sort((a, b) => a.rank - b.rank || compareText(a.path, b.path)).map(({ file }) => file);
}
