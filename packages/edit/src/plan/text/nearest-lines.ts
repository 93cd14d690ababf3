import { type LineMap, range } from "@rie/model";
import { tokensOf } from "./loose-matches.ts";

const mostLines = 15;
const longestLine = 200;

/** The numbered lines that share most with a quotation. A word counts for more, the fewer lines have it. */
export function nearestLines(lines: LineMap, quoted: readonly string[]): string[] {
  const wanted = wordsOf(quoted.join("\n"));
  const shared = range(1, lines.count).map((line) =>
    [...wordsOf(lines.contentOf(line))].filter((one) => wanted.has(one)),
  );
  const counts = new Map<string, number>();
  for (const word of shared.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const height = Math.min(quoted.length + 1, mostLines);
  const scores = shared.map((_, first) =>
    [...new Set(shared.slice(first, first + height).flat())].reduce(
      (sum, word) => sum + 1 / (counts.get(word) ?? 1),
      0,
    ),
  );
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const first = scores.findIndex((score, at) => score > best - 1e-9 && shared[at]?.length);
  const length = shared.slice(first, first + height).findLastIndex((words) => words.length > 0) + 1;
  if (first < 0) return [];
  return range(first + 1, first + length).map((line) => `${line}\t${lines.contentOf(line).slice(0, longestLine)}`);
}

/** With each pair of neighbours, so that their order counts. */
function wordsOf(text: string): Set<string> {
  const words = tokensOf(text).flatMap((token) => (/[\p{L}\p{N}]/u.test(token.text) ? token.text : []));
  return new Set([...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)]);
}
