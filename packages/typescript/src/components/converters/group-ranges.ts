import type { Range } from "../conversion.ts";

/** In each match, the range of the first group that took part. The pattern needs the flags `d` and `g`. */
export function groupRanges(text: string, pattern: RegExp, offset = 0): Range[] {
  return [...text.matchAll(pattern)].flatMap(({ indices = [] }) => {
    const group = indices.slice(1).find(Boolean);
    return group ? { start: offset + group[0], end: offset + group[1] } : [];
  });
}
