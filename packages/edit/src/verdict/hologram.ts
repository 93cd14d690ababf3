import type { Host } from "../host.ts";

/** Above this many files in an edited project, loading only a part of it is quicker. */
const largestWholeProject = 1500;

export function suitsHologram({ disk }: Host, files: readonly string[]): boolean {
  const projects = new Set(files.map((file) => disk.files.get(file)?.project));
  return [...disk.layout.projects.values()].some(
    ({ id, files: listed }) => projects.has(id) && listed.length > largestWholeProject,
  );
}
