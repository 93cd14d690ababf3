import { range, type SymbolFact } from "@rie/model";
import { type Corpus, type Passages, purposeLines, type Ranking } from "@rie/search";
import type { SearchRow } from "@rie/store";
import { numberedLine, spanText } from "../../../text/numbered-lines.ts";
import { printable } from "../../../text/printable.ts";
import { type Statement, statementsOf } from "./statements.ts";

/** A symbol's source at any size. */
export interface Excerpt {
  readonly lines: readonly [first: number, last: number];
  /** All of its code as it is written, and the start of its doc comment. */
  readonly whole: string;
  /** The statements that matter most, each on one line, in at most so many characters. Its head is always there. */
  fit(room: number): Source;
}

export interface Source {
  readonly source: string;
  readonly whole: boolean;
}

const longestLine = 240;
/** How much of a statement's worth each next one around it gets. */
const spread = 0.5;
const worthOf = { quote: 30, call: 10, purpose: 2 };

/** `calls` are the lines that make a call which the answer follows. */
export function excerptOf(corpus: Corpus, ranking: Ranking, row: SearchRow, calls: readonly number[]): Excerpt {
  const passages = corpus.passagesIn(row.file);
  const passage = passages.byKey.get(row.key) ?? { symbol: undefined, lines: [] };
  const { symbol } = passage;
  const { text, isComment } = passages;
  const head = symbol ? headOf(passages, symbol) : 0;
  const purpose = purposeLines(passages, passage);
  const members = [...passages.byKey.values()].flatMap((inner) =>
    symbol && inner.symbol?.parent === symbol.key ? [inner.symbol.line] : [],
  );
  const isShown = (line: number): boolean =>
    purpose.includes(line) ||
    (line >= head
      ? !/^\s*(?:$|\/\*\*|\*[\s/]|\*$)/.test(text[line] ?? "")
      : !isComment[line] && line < (symbol?.line ?? 0));
  const lines = [...new Set([...passage.lines, ...members])].filter(isShown).sort((a, b) => a - b);
  const statements = statementsOf(passages, lines);

  const matches = ranking.closeness.lineMatches(row);
  const earned = statements.map(({ first, last }) =>
    ranking.query.concepts.map((_, concept) =>
      Math.max(...range(first, last).map((line) => matches.get(line)?.[concept] ?? 0)),
    ),
  );
  // A word that is in every statement points at none.
  const repeats = ranking.query.concepts.map((_, concept) => earned.filter((weights) => weights[concept]).length);
  const own = statements.map(({ first, last }, at) => {
    const has = (line: number | undefined): number => Number(line !== undefined && line >= first && line <= last);
    if (first <= head || purpose.includes(first)) return 0;
    const words = earned[at]?.reduce((sum, weight, concept) => sum + weight / Math.sqrt(repeats[concept] || 1), 0) ?? 0;
    return words + has(ranking.quotes.get(row)?.line) * worthOf.quote + Math.max(0, ...calls.map(has)) * worthOf.call;
  });
  const worth = statements.map(({ first, last }, at) => {
    if (first <= head && head <= last) return Number.POSITIVE_INFINITY;
    if (purpose.includes(first)) return first === purpose[0] ? worthOf.purpose : 0;
    const near = range(-3, 3).map((step) => (own[at + step] ?? 0) * spread ** Math.abs(step));
    return Math.max(...near) + near.reduce((sum, value) => sum + value) / 4;
  });
  const byWorth = [...statements.keys()].sort((a, b) => (worth[b] as number) - (worth[a] as number) || a - b);

  const base = text[head]?.search(/\S|$/) ?? 0;
  // In a cut body the depth matters and its width does not, so a level takes one column.
  const deeper = statements.filter(({ first, indent }) => !isComment[first] && indent > base);
  const unit = deeper.reduce((least, { indent }) => Math.min(least, indent - base), 8);
  const printed = statements.map(({ first, last, indent, text }) => {
    const depth = " ".repeat(first < head ? 0 : Math.ceil(Math.max(0, indent - base) / unit));
    return printable(numberedLine(first, depth + text, longestLine).replace(/^\d+/, spanText([first, last])));
  });
  const dedented = (line: number): string => (text[line] ?? "").replace(/^\s+/, (indent) => indent.slice(base));
  return {
    lines: [symbol?.spans[0]?.[0] ?? lines[0] ?? 1, symbol?.spans.at(-1)?.[1] ?? lines.at(-1) ?? 1],
    whole: lines.map((line) => printable(numberedLine(line, dedented(line), longestLine))).join("\n"),
    fit(room) {
      const chosen = new Set<number>();
      let left = room - gap.length;
      for (const at of byWorth) {
        const cost =
          (printed[at] as string).length + 1 + (chosen.has(at - 1) || chosen.has(at + 1) ? 0 : gap.length + 1);
        if (cost > left && chosen.size > 0) continue;
        chosen.add(at);
        left -= cost;
        if (left < shortest) break;
      }
      return { source: withGaps(statements, printed, chosen, head), whole: chosen.size === statements.length };
    },
  };
}

const gap = "…";
/** With less room, only closing brackets would still fit. */
const shortest = 30;

function withGaps(
  statements: readonly Statement[],
  printed: readonly string[],
  chosen: ReadonlySet<number>,
  head: number,
): string {
  const standIn = ({ first }: Statement): string | undefined => (first > head ? gap : undefined);
  const rows = statements.map((statement, at) => (chosen.has(at) ? printed[at] : standIn(statement)));
  return rows.filter((row, at) => row !== undefined && (row !== gap || rows[at - 1] !== gap)).join("\n");
}

/** The line where the code starts. After overloads, that is the last one to declare the name. */
function headOf({ text, isComment }: Passages, { line, name, kind, spans }: SymbolFact): number {
  if (kind !== "function" && kind !== "method") return line;
  const indent = text[line]?.search(/\S/);
  const declares = (other: number): boolean =>
    !isComment[other] &&
    text[other]?.search(/\S/) === indent &&
    [`${name}(`, `${name}<`].some((start) => text[other]?.includes(start));
  return range(line, spans[0]?.[1] ?? line).findLast(declares) ?? line;
}
