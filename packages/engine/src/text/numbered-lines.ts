import type { LineMap } from "@rie/model";

export interface Numbering {
  /** The first and last line of what the chosen lines are a part of. What is missing at either end is marked too. */
  readonly within?: readonly [number, number] | undefined;
  /** A longer line is cut, and says so. 400 by default. */
  readonly longestLine?: number | undefined;
}

/**
 * The chosen lines in order, each as its number, a tab and its exact text. A gap is a line such as `… 13-40`, unless it
 * is all blank. Numbers are not padded, since padding costs a token a line.
 */
export function numberedLines(lines: LineMap, chosen: Iterable<number>, numbering: Numbering = {}): string {
  const { within, longestLine = 400 } = numbering;
  const numbers = [...new Set(chosen)].filter((line) => line >= 1 && line <= lines.count).sort((a, b) => a - b);
  const rows: string[] = [];
  let next = within?.[0] ?? numbers[0] ?? 1;
  const markUpTo = (last: number): void => {
    if (next <= last && lines.textOf(next, last).trim() !== "") rows.push(`… ${spanText([next, last])}`);
  };
  for (const line of numbers) {
    markUpTo(line - 1);
    rows.push(numberedLine(line, lines.contentOf(line), longestLine));
    next = line + 1;
  }
  if (within) markUpTo(within[1]);
  return rows.join("\n");
}

export function numberedLine(line: number, text: string, longestLine: number): string {
  if (text.length <= longestLine) return text === "" ? String(line) : `${line}\t${text}`;
  const kept = text.slice(0, longestLine).replace(/[\ud800-\udbff]$/, "");
  return `${line}\t${kept}… (${text.length - kept.length} more characters)`;
}

/** `12`, or `12-40`, as a target takes it. */
export function spanText([first, last]: readonly [number, number]): string {
  return first === last ? String(first) : `${first}-${last}`;
}
