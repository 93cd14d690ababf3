import type { Session } from "../../session/session.ts";
import { type RankedFile, rankedFiles } from "../imports/ranked-files.ts";
import { recentChanges } from "../imports/recent-changes.ts";
import type { ExploredFile } from "./tasks.ts";

export type FrontierFile = Pick<RankedFile, "file" | "reason">;

/** The unmarked neighbours of a task's files, best first. Those of flagged files lead, and a skipped file has none. */
export async function frontierOf(session: Session, explored: readonly ExploredFile[]): Promise<FrontierFile[]> {
  const leads = explored.filter(({ status, deleted }) => status !== "skipped" && !deleted);
  if (leads.length === 0) return [];
  const index = await session.index("imports");
  const isRecent = recentChanges(index);
  const around = (files: readonly ExploredFile[]): RankedFile[] => {
    const starts = files.map(({ file }) => file).filter((file) => index.graph.has(file));
    return rankedFiles(index, starts, { depth: 1, direction: "both", isRecent });
  };
  const marked = new Set(explored.map(({ file }) => file));
  const leading = new Set(around(leads.filter(({ status }) => status === "flagged")).map(({ file }) => file));
  return around(leads)
    .filter(({ file }) => !marked.has(file))
    .sort((a, b) => Number(leading.has(b.file)) - Number(leading.has(a.file)))
    .map(({ file, reason }) => ({ file, reason: leading.has(file) ? `${reason}; next to a flagged file` : reason }));
}
