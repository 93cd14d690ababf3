import { compareText } from "@rie/model";
import { fileRanks } from "../queries/file-ranks.ts";
import { relatedFiles } from "../queries/related-files.ts";
import { some } from "../queries/words.ts";
import type { Session } from "../workspace/workspace.ts";
import type { ExploredFile } from "./tasks.ts";

export interface FrontierFile {
  readonly file: string;
  readonly reason: string;
}

/** The unexplored neighbours of what a task has explored, best first. A skipped file leads nowhere. */
export async function frontierOf(session: Session, explored: readonly ExploredFile[]): Promise<FrontierFile[]> {
  const leads = explored.filter(({ status, deleted }) => status !== "skipped" && !deleted);
  if (leads.length === 0) return [];
  const index = await session.index("imports");
  const ranks = fileRanks(index.graph);
  const near = new Map<string, string[]>();
  for (const { file } of leads.filter(({ file }) => index.graph.has(file))) {
    const { imports, imported_by } = relatedFiles(index, file, { direction: "both", depth: 1, limit: 0 });
    for (const other of new Set([...imports, ...imported_by].map((related) => related.file)))
      near.set(other, [...(near.get(other) ?? []), file]);
  }
  for (const { file } of explored) near.delete(file);
  const rank = (file: string): number => ranks.get(file) ?? 0;
  return [...near]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || rank(b) - rank(a) || compareText(a, b))
    .map(([file, from]) => ({ file, reason: `next to ${some(from)}` }));
}
