import { groupBy } from "@rie/model";
import type { Hit, Ranking } from "@rie/search";
import type { SearchRow } from "@rie/store";
import type { Scores } from "./scores.ts";

/** How many symbols each of the best files shows for an issue. */
const symbolsOfFiles = [3, 2, 1, 1, 1];
const mostLeading = 4;
const leadingForQuestion = 2;
/** A file with less of the best file's score is shown only for a symbol that earns it, and so is such a symbol. */
const leastShare = { ofLeading: 0.55, forIssue: 0.4 };

/** A question has one answer, to be shown in depth. A topic, such as "session cookies", has a few places. */
export const isQuestion = /\?|^\W*(?:how|why|where|what|when|which|who|trace)\b/i;

/** An issue is about files more than about one symbol, so it gets the best symbols of the likeliest files. */
export function placesToChange({ files, hits }: Ranking, scores: Scores): { answers: Hit[]; others: SearchRow[] } {
  const byFile = groupBy(hits, ({ row }) => row.file);
  const likely = strongest(files, leastShare.forIssue).slice(0, symbolsOfFiles.length);
  const answers = likely.flatMap(({ row: { file }, score }, place) => {
    const rows = strongest(byFile.get(file) ?? [], leastShare.forIssue).map(({ row }) => scores.outermost(row));
    return [...new Set(rows)].slice(0, symbolsOfFiles[place]).map((row) => ({ row, score }));
  });
  return { answers, others: files.slice(likely.length, likely.length + 3).map(({ row }) => row) };
}

/**
 * At most so many hits, with all of a flow and one of each best file. Places that are left go to the files that fit
 * about as well. A flow comes first, and then the best of each such file.
 */
export function withLeadingFiles(
  { files, query }: Ranking,
  scores: Scores,
  hits: readonly Hit[],
  flow: readonly SearchRow[],
  most: number,
): Hit[] {
  const leading = strongest(files, leastShare.ofLeading)
    .slice(0, mostLeading)
    .map(({ row }) => hits.find((hit) => hit.row.file === row.file)?.row ?? scores.outermost(row));
  const rows = hits.map(({ row }) => row);
  const named = rows.filter((row) => scores.named.has(row)).slice(0, 1);
  const sure = isQuestion.test(query.title) ? leading.slice(0, leadingForQuestion) : leading;
  const kept = new Set([...new Set([...named, ...flow, ...sure, ...rows, ...leading])].slice(0, most));
  const order = new Set([...(flow.length > 0 ? named : []), ...flow, ...leading, ...rows]);
  return [...order].filter((row) => kept.has(row)).map((row) => ({ row, score: scores.of(row) }));
}

/** A word may name a small member, and mean the file that is all about it. Such a file then comes first. */
export function withBestFile({ files: [best] }: Ranking, scores: Scores, hits: readonly Hit[]): readonly Hit[] {
  if (!best || hits[0]?.row.file === best.row.file) return hits;
  const own = hits.find(({ row }) => row.file === best.row.file) ?? { ...best, row: scores.outermost(best.row) };
  return [own, ...hits.filter((hit) => hit !== own)];
}

function strongest(hits: readonly Hit[], share: number): Hit[] {
  return hits.filter(({ score }) => score >= share * (hits[0] as Hit).score);
}
