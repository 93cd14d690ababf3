import { isComponentFile } from "@rie/model";
import type { ProjectLayout } from "../projects/layout.ts";

/**
 * The files that may see the types of some others through what a framework generates, such as a page that gets the
 * result of its route's `load`. No import shows that, so all of the project may.
 */
export function seeingThroughGenerated(layout: ProjectLayout, files: Iterable<string>): string[] {
  const generating = [...layout.projects.values()].filter(
    ({ unindexed, components }) => unindexed.length > 0 && components.length > 0,
  );
  if (generating.length === 0) return [];
  const loaded = [...files].filter((file) => !isComponentFile(file) && layout.placeOf(file)?.isGuess === false);
  return generating
    .filter((project) => loaded.some((file) => project.files.includes(file)))
    .flatMap(({ files }) => files);
}
