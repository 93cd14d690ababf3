import type { Index } from "@rie/indexer";
import type { ChangeSet, Diagnostic, Warning } from "@rie/model";
import { brokenLinks, factsWithLosses } from "./broken-links.ts";
import { leftFolders } from "./left-folders.ts";
import type { Losses } from "./losses.ts";
import { lostEntries } from "./lost-entries.ts";

/** Something that a tool or a framework loaded before a change, and does not after it. */
export interface Break extends Pick<Diagnostic, "file" | "line" | "message"> {
  readonly code: "dangling-link" | "lost-entry";
  readonly start?: number | undefined;
  /** `certain`: a text still names it. `unwanted`: it drops out, which may be the aim. `doubtful`: it may still work. */
  readonly weight: "certain" | "unwanted" | "doubtful";
}

/** What drops out blocks an edit, which can be sent again on purpose. Of changes that are made already, it is a warning. */
export function breaksOf(
  index: Index,
  changeSet: ChangeSet,
  losses: Losses,
): { errors: Diagnostic[]; warnings: Warning[] } {
  const facts = factsWithLosses(index, changeSet, losses);
  const named = [...brokenLinks(index, changeSet, facts, losses), ...lostEntries(index, changeSet, losses)];
  const left = leftFolders(index, facts, losses).filter(
    ({ file }) => !named.some((one) => one.file === file && one.weight !== "doubtful"),
  );
  const all = [...named, ...left];
  const breaks = [...new Map(all.map((one) => [`${one.file}:${one.line} ${one.message}`, one])).values()];
  const blocks = ({ weight }: Break): boolean =>
    weight === "certain" || (weight === "unwanted" && changeSet.onDisk === "before");
  return {
    errors: breaks
      .filter(blocks)
      .map(({ weight: _, start = -1, ...rest }) => ({ ...rest, source: "rie", start, end: start, syntactic: false })),
    warnings: breaks.filter((one) => !blocks(one)).map(({ message }) => ({ kind: "unchecked", message })),
  };
}
