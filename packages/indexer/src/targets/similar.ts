import { distance } from "fastest-levenshtein";

const mostSuggestions = 5;

/** The names that `wanted` may be a slip for: another case, a near spelling, or a part. Nearest first. */
export function nearSpellings(wanted: string, names: Iterable<string>): string[] {
  const word = wanted.toLowerCase();
  const tolerance = 1 + Number(word.length >= 4) + Number(word.length >= 9);
  const near: [number, string][] = [];
  for (const name of names) {
    const other = name.toLowerCase();
    const gap = Math.abs(other.length - word.length);
    const edits = gap <= tolerance ? distance(word, other) : Number.POSITIVE_INFINITY;
    if (edits <= tolerance && edits < word.length) near.push([edits, name]);
    else if (word.length >= 4 && other.includes(word)) near.push([tolerance + gap, name]);
  }
  near.sort(([a, first], [b, second]) => a - b || (first < second ? -1 : 1));
  return near.slice(0, mostSuggestions).map(([, name]) => name);
}
