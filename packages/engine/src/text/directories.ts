import { compareText, directoryOf, groupBy } from "@rie/model";

const mostDirectories = 8;

/** Where the bulk of some files lies: a few folders with their counts, cut as deep as keeps them few. */
export function busiestDirectories(files: readonly string[]): { directory: string; count: number }[] {
  const at = (depth: number): Map<string, string[]> =>
    groupBy(files, (file) => directoryOf(file).split("/").slice(0, depth).join("/") || ".");
  let depth = 1;
  while (depth < 8 && (at(depth).size < 3 || at(depth + 1).size <= mostDirectories)) depth++;
  const counts = [...at(depth)].map(([directory, members]) => ({ directory, count: members.length }));
  return counts.sort((a, b) => b.count - a.count || compareText(a.directory, b.directory)).slice(0, mostDirectories);
}
