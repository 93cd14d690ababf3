import { markFrames } from "./frames.ts";
import type { Line, Reason } from "./line.ts";
import { markNoise } from "./noise.ts";
import { markRepeats } from "./repeats.ts";
import { type Limits, shorten, thinOut } from "./shorten.ts";
import { Terminal } from "./terminal.ts";

export interface Filtered {
  readonly text: string;
  /** How many lines came in. Each version of a line that was redrawn counts. */
  readonly lines: number;
  /** How many lines went, by reason. */
  readonly dropped: Readonly<Record<Reason, number>>;
  readonly notes: string[];
}

const budget = 7500;

/** A longer output is worked off in batches of about so many lines, and only what may be shown is kept. */
const linesInBatch = 10_000;

/** Only what is known to be noise goes, unless the rest is over `maxLines`, or without that, over the usual budget. */
export async function filter(
  output: Iterable<string> | AsyncIterable<string>,
  maxLines: number | undefined,
): Promise<Filtered> {
  const unlimited = Number.POSITIVE_INFINITY;
  const limits: Limits = { lines: maxLines || unlimited, characters: maxLines === undefined ? budget : unlimited };
  const terminal = new Terminal();
  const dropped = { progress: 0, passing: 0, repeats: 0, frames: 0, blank: 0, other: 0 };
  let kept: Line[] = [];
  let total = 0;
  const sweep = (): void => {
    for (const line of kept) if (line.dropped) dropped[line.dropped]++;
    kept = kept.filter((line) => !line.dropped);
  };
  const takeBatch = (): void => {
    const lines = terminal.take();
    total += lines.length;
    markNoise(lines);
    markFrames(lines);
    kept = kept.concat(lines);
    markRepeats(kept);
    sweep();
  };
  let rest = "";
  for await (const chunk of output) {
    const lines = chunk.split("\n");
    lines[0] = (rest + lines[0]).replace(/^\uFEFF/, "");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      // A batch grows with what is kept, since that is read again, and ends between two messages if it can.
      if (terminal.length >= Math.max(linesInBatch, kept.length) * (/^\p{L}/u.test(line) ? 1 : 2)) {
        takeBatch();
        thinOut(kept, limits);
        sweep();
        // A part of a string keeps the whole alive.
        kept = kept.map((one) => ({ ...one, text: Buffer.from(one.text).toString() }));
      }
      terminal.write(line);
    }
  }
  if (rest !== "") terminal.write(rest);
  takeBatch();
  const { rows, fits } = shorten(kept, limits);
  sweep();
  const notes = fits ? [] : ["This is over the limit, since no error, failure or summary is ever dropped."];
  return { text: rows.join("\n"), lines: total, dropped, notes };
}
