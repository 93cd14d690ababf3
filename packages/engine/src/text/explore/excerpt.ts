import type { SearchRow } from "@rie/store";
import type { Corpus } from "../../queries/search/corpus.ts";
import type { Ranking } from "../../queries/search/rank.ts";
import { purposeLines } from "../../queries/search/rows.ts";
import { numberedLines } from "../numbered-lines.ts";
import { printable } from "../printable.ts";

/** A symbol's source at any size. */
export interface Excerpt {
  readonly lines: readonly [first: number, last: number];
  /** All of its code, and the first lines of its doc comment. */
  readonly whole: string;
  /** The lines that matter most, in at most so many characters. The line of the name is always there. */
  fit(room: number): string;
}

const longestLine = 200;
const gapMark = 10;
/** How much of a line's worth each next line around it gets. */
const spread = 0.55;

/** `calls` are lines that make a call which the answer follows. */
export function excerptOf(corpus: Corpus, ranking: Ranking, row: SearchRow, calls: readonly number[]): Excerpt {
  const passages = corpus.passagesIn(row.file);
  const passage = passages.byKey.get(row.key) ?? { symbol: undefined, lines: [] };
  const { symbol } = passage;
  const { text, isComment } = passages;
  const members = symbol ? corpus.index.membersOf(symbol).map(({ line }) => line) : [];
  const purpose = purposeLines(passages, passage);
  const inDoc = (line: number): boolean => line < (symbol?.line ?? 0) || /^\s*(?:\/\*\*|\*)/.test(text[line] ?? "");
  const matches = ranking.closeness.lineMatches(row);
  const lines = [...new Set([...passage.lines, ...members])]
    .filter((line) => text[line]?.trim() && (!isComment[line] || !inDoc(line) || purpose.includes(line)))
    .sort((a, b) => a - b);
  const first = symbol?.line ?? lines.find((line) => matches.has(line)) ?? lines[0] ?? 1;
  const within = [Math.min(lines[0] ?? first, first), symbol?.spans.at(-1)?.[1] ?? lines.at(-1) ?? first] as const;
  const indentOf = (line: number): number => (text[line] ?? "").search(/\S|$/);
  const print = (chosen: readonly number[], unit: number): string =>
    printable({ rows: numberedLines(corpus.index.lines(row.file), chosen, { within, longestLine }) }, [
      "rows",
    ]).rows.replace(
      /^(\d+\t)([ \t]*)/gm,
      (_, number: string, indent: string) =>
        number + indent.slice(0, Math.ceil(Math.max(0, indent.length - indentOf(first)) / unit)),
    );

  // A word that is on every line points at none.
  const repeats = ranking.query.concepts.map(
    (_, concept) => [...matches.values()].filter((earned) => earned[concept]).length,
  );
  const own = lines.map((line) => {
    const earned =
      matches.get(line)?.reduce((sum, weight, concept) => sum + weight / Math.sqrt(repeats[concept] || 1), 0) ?? 0;
    return (
      earned +
      (ranking.quotes.get(row)?.line === line ? 30 : 0) +
      (calls.includes(line) ? 8 : 0) +
      (line === purpose[0] ? 3 : 0)
    );
  });
  const worth = new Map(
    lines.map((line, at) => {
      const near = [-3, -2, -1, 0, 1, 2, 3].map((step) => (own[at + step] ?? 0) * spread ** Math.abs(step));
      return [line, Math.max(...near) + near.reduce((sum, value) => sum + value) / 4];
    }),
  );
  const byWorth = [
    first,
    ...lines.filter((line) => line !== first).sort((a, b) => (worth.get(b) ?? 0) - (worth.get(a) ?? 0)),
  ];
  // In a cut body the depth matters and its width does not, so a level takes one column.
  const unit = Math.min(
    8,
    ...lines
      .filter((line) => !isComment[line])
      .map((line) => indentOf(line) - indentOf(first))
      .filter((extra) => extra > 0),
  );
  return {
    lines: [symbol?.spans[0]?.[0] ?? within[0], within[1]],
    whole: print(lines, 1),
    fit(room) {
      const chosen = new Set<number>();
      let left = room - gapMark;
      for (const line of byWorth) {
        const joined = Number(chosen.has(line - 1)) + Number(chosen.has(line + 1));
        left -=
          Math.min(longestLine, text[line]?.trim().length ?? 0) + indentOf(line) / unit + 4 + (1 - joined) * gapMark;
        if (left < 0 && chosen.size > 0) break;
        chosen.add(line);
      }
      const kept = [...chosen];
      while (kept.length > 1 && print(kept, unit).length > room) kept.pop();
      return print(kept, unit);
    },
  };
}
