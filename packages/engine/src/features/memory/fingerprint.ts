// Whether a symbol has changed is told from its lines alone, so that showing a note never needs the index.
import { hashOf } from "@rie/files";
import type { SymbolFact } from "@rie/model";

/** One declaration: the hash of its first line, its length in lines, its own hash, and how often the file has it. */
type Block = readonly [first: string, length: number, hash: string, times: number];

export function symbolFingerprint(text: string, { spans }: Pick<SymbolFact, "spans">): string {
  const lines = text.split(/\r?\n/);
  const blocks = spans.map(([from, to]): Block => {
    const [first, length] = [hashOf(lines[from - 1] ?? ""), to - from + 1];
    const hash = blockHash(lines, from - 1, length);
    return [first, length, hash, timesIn(lines, [first, length, hash, 0])];
  });
  return JSON.stringify(blocks);
}

/** The symbol may have moved within the file. */
export function stillHolds(text: string, fingerprint: string): boolean {
  const lines = text.split("\n");
  return (JSON.parse(fingerprint) as Block[]).every((block) => timesIn(lines, block) >= block[3]);
}

/** Whether the symbol may lie within some lines. One whose first line has changed may be anywhere. */
export function mayLieIn(text: string, fingerprint: string, spans: readonly (readonly [number, number])[]): boolean {
  const hashes = text.split("\n").map((line) => hashOf(line));
  return (JSON.parse(fingerprint) as Block[]).some(([first, length]) => {
    const starts = hashes.flatMap((hash, at) => (hash === first ? at + 1 : []));
    return (
      starts.length === 0 || starts.some((start) => spans.some(([from, to]) => start <= to && from < start + length))
    );
  });
}

function timesIn(lines: readonly string[], [first, length, hash]: Block): number {
  return lines.filter((line, at) => hashOf(line) === first && blockHash(lines, at, length) === hash).length;
}

/** Lines that follow with a deeper indent count too, since a body that no bracket ends can grow there. */
function blockHash(lines: readonly string[], start: number, length: number): string {
  const indentOf = (at: number): number => (lines[at] ?? "").search(/\S/);
  let end = start + length;
  for (let at = end; at < lines.length && (indentOf(at) < 0 || indentOf(at) > indentOf(start)); at++) {
    if (indentOf(at) >= 0) end = at + 1;
  }
  return hashOf(lines.slice(start, end).join("\n"));
}
