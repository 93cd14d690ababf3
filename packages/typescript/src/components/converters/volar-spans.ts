import type { Span } from "../conversion.ts";

/** How Volar, which Vue's and MDX's converters build on, ties pieces of virtual text to the original. */
export interface VolarMapping {
  readonly sourceOffsets: readonly number[];
  readonly generatedOffsets: readonly number[];
  readonly lengths: readonly number[];
  readonly generatedLengths?: readonly number[];
}

export function piecesOf({
  sourceOffsets,
  generatedOffsets,
  lengths,
  generatedLengths = lengths,
}: VolarMapping): Span[] {
  return sourceOffsets.map((start, at) => [
    generatedOffsets[at] ?? 0,
    generatedLengths[at] ?? 0,
    start,
    lengths[at] ?? 0,
  ]);
}

/** In order, and without those that are empty or overlap an earlier one. */
export function disjoint(spans: readonly Span[]): Span[] {
  let end = 0;
  return spans
    .toSorted((a, b) => a[0] - b[0] || b[1] - a[1])
    .filter(([start, length]) => {
      if (length === 0 || start < end) return false;
      end = start + length;
      return true;
    });
}

export function snapshotOf(text: string): {
  getText(start: number, end: number): string;
  getLength(): number;
  getChangeRange(): undefined;
} {
  return {
    getText: (start, end) => text.slice(start, end),
    getLength: () => text.length,
    getChangeRange: () => undefined,
  };
}
