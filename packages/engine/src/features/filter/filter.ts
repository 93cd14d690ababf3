import { markFrames } from "./frames.ts";
import type { Reason } from "./line.ts";
import { markNoise } from "./noise.ts";
import { markRepeats } from "./repeats.ts";
import { shorten } from "./shorten.ts";
import { terminalLines } from "./terminal.ts";

export interface Filtered {
  readonly text: string;
  /** How many lines came in. Each version of a line that was redrawn counts. */
  readonly lines: number;
  /** How many lines went, by reason. */
  readonly dropped: Readonly<Record<Reason, number>>;
  readonly notes: string[];
}

const budget = 7500;

/** Only what is known to be noise goes, unless the rest is over `maxLines`, or without that, over the usual budget. */
export function filter(output: string, maxLines: number | undefined): Filtered {
  const lines = terminalLines(output);
  markNoise(lines);
  markFrames(lines);
  markRepeats(lines);
  const unlimited = Number.POSITIVE_INFINITY;
  const { rows, fits } = shorten(
    lines.filter(({ dropped }) => !dropped),
    { lines: maxLines || unlimited, characters: maxLines === undefined ? budget : unlimited },
  );
  const dropped = { progress: 0, passing: 0, repeats: 0, frames: 0, blank: 0, other: 0 };
  for (const line of lines) if (line.dropped) dropped[line.dropped]++;
  const notes = fits ? [] : ["This is over the limit, since no error, failure or summary is ever dropped."];
  return { text: rows.join("\n"), lines: lines.length, dropped, notes };
}
