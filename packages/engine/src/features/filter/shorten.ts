import { count } from "@rie/model";
import type { Line } from "./line.ts";
import { failureHeading, isEssential, warning } from "./signs.ts";

export interface Limits {
  readonly lines: number;
  readonly characters: number;
}

const longestLine = 2000;

/** The rows to print. Lines go, farthest from an error first, until the limits hold or only essential ones are left. */
export function shorten(lines: readonly Line[], limits: Limits): { rows: string[]; fits: boolean } {
  const optional = optionalIn(lines);
  const fits = (rows: readonly string[]): boolean =>
    rows.length <= limits.lines && rows.reduce((sum, row) => sum + row.length + 1, 0) <= limits.characters;
  const keeping = (kept: number): string[] => rowsOf(lines, new Set(optional.slice(kept)), true);

  let [low, high] = [0, Math.min(optional.length, limits.lines, limits.characters)];
  if (high === optional.length && fits(keeping(high))) low = high;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (fits(keeping(middle))) low = middle;
    else high = middle - 1;
  }
  for (const position of optional.slice(low)) (lines[position] as Line).dropped = "other";
  const marked = keeping(low);
  const rows = fits(marked) ? marked : rowsOf(lines, new Set(optional), false);
  return { rows, fits: fits(rows) };
}

/** Lets go of the lines that cannot be shown, whatever follows them. The last one stays, to hold its gap. */
export function thinOut(lines: readonly Line[], limits: Limits): void {
  const left = new Set(optionalIn(lines).slice(Math.min(limits.lines, limits.characters)));
  for (const [position, line] of lines.entries()) {
    const next = lines[position + 1];
    if (!next || !left.has(position)) continue;
    line.dropped = "other";
    next.gap = (next.gap ?? 0) + (line.gap ?? 0) + 1;
  }
}

/** The positions of the lines that may go, the most useful first. */
function optionalIn(lines: readonly Line[]): number[] {
  const ranks = ranksOf(lines);
  const optional = [...ranks.keys()].filter((position) => ranks[position] !== 0);
  return optional.sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || a - b);
}

function rowsOf(lines: readonly Line[], left: ReadonlySet<number>, marksGaps: boolean): string[] {
  const rows: string[] = [];
  let gap = 0;
  const mark = (): void => {
    if (gap > 0 && marksGaps) rows.push(`… ${count(gap, "line")}`);
    gap = 0;
  };
  for (const [position, { text, times, gap: earlier = 0 }] of lines.entries()) {
    gap += earlier;
    if (left.has(position)) gap++;
    else {
      mark();
      const over = text.length - longestLine;
      const shown = over > 0 ? `${text.slice(0, longestLine)}… (${count(over, "more character")})` : text;
      rows.push(times ? `${shown} (${times} times)` : shown);
    }
  }
  mark();
  return rows;
}

/** 0 for a line that must stay. The others rank by their distance from one, from a warning or from the end. */
function ranksOf(lines: readonly Line[]): number[] {
  const texts = lines.map(({ text }) => text);
  const essential = texts.map(isEssential);
  const ranks: number[] = [];
  let distance = Number.POSITIVE_INFINITY;
  let header: number | undefined;
  let wantsPlace = false;
  for (const [position, text] of texts.entries()) {
    const before = texts[position - 1] ?? "";
    // A message may follow its announcement, and has a place: the first that is named after it.
    const isMessage = /^\s*● |panicked at .*:$|^=== /.test(before) || (essential[position - 1] && /:$/.test(before));
    const isPlace: boolean = wantsPlace && /^\s*(?:-->|❯|at )|^\s+\S+\.go:\d+/.test(text);
    const stays: boolean = essential[position] || isMessage || isPlace;
    wantsPlace = stays ? !isPlace : wantsPlace;
    // ESLint names a file once, and Go a package, above the problems in it.
    if (/^\S/.test(text)) header = position;
    else if (header !== undefined && /^\s+\d+:\d+\s+(?:error|warning)\s/.test(text))
      ranks[header] = Math.min(ranks[header] ?? 0, stays ? 0 : 1);
    distance = stays ? 0 : distance + 1 + (lines[position]?.gap ?? 0);
    if (warning.test(text.slice(0, longestLine))) distance = Math.min(distance, 2);
    const isNextError = essential[position + 1] && !failureHeading.test(texts[position + 1] ?? "");
    ranks.push(Math.min(distance, isNextError ? 4 : distance, 2 * (texts.length - position), 4 * (position + 1)));
  }
  return ranks;
}
