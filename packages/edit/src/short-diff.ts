import { traitsOf } from "@rie/indexer";
import { type ChangeSet, withLineFeeds } from "@rie/model";
import { structuredPatch } from "diff";

const mostLinesPerFile = 40;
const longestLine = 200;

/** A unified diff with one line of context, as lines. A long one is cut, and a deleted file is only named. */
export function shortDiff({ changes, links }: ChangeSet): string[] {
  const ofLinks = links.map(({ from, to }) =>
    to === undefined ? `deleted the link ${from}` : `moved the link ${from} to ${to}`,
  );
  const ofFiles = changes.flatMap(({ before, after }) => {
    if (!after) return [`deleted ${before?.file}`];
    const title = titleOf(before?.file, after.file);
    const [old, now] = [
      withLineFeeds(before?.text ?? "", traitsOf(after.file)),
      withLineFeeds(after.text, traitsOf(after.file)),
    ];
    const patch = structuredPatch("", "", old, now, "", "", { context: 1, maxEditLength: 2000 });
    const lines = patch?.hunks.flatMap((hunk) => [
      `@@ ${hunk.newStart}`,
      ...hunk.lines.filter((line) => !line.startsWith("\\")),
    ]) ?? ["… rewritten"];
    const shown = lines.slice(0, mostLinesPerFile).map((line) => line.trimEnd().slice(0, longestLine));
    return [title, ...shown, ...(lines.length > shown.length ? [`… ${lines.length - shown.length} more lines`] : [])];
  });
  return [...ofLinks, ...ofFiles];
}

function titleOf(before: string | undefined, after: string): string {
  if (before === undefined) return `added ${after}`;
  return before === after ? after : `moved ${before} → ${after}`;
}
