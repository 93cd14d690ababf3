import type { Index } from "@rie/indexer";
import type { Reference } from "@rie/model";

/** A name where it stands, as of a symbol or a use. */
export type Placed = Pick<Reference, "file" | "line" | "column" | "name">;

const most = 200;

export function textAround(index: Index, placed: Placed): { before: string; after: string } {
  const { text } = index.lines(placed.file);
  const start = offsetOf(index, placed);
  const end = start + placed.name.length;
  return { before: text.slice(Math.max(0, start - most), start), after: text.slice(end, end + most) };
}

export function offsetOf(index: Index, { file, line, column }: Placed): number {
  return index.lines(file).startOf(line) + column - 1;
}
