import type { Line } from "./line.ts";
import { failureHeading } from "./signs.ts";

/** A line that means nothing without the one above it: an indented one, quoted source, a diff, or npm's report. */
const continuation = /^(?:\s|\d+\s|[-+>|})\]]|E\s|npm (?:error|ERR!)|[^\p{L}]*$)/u;
const timestamp = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?/;

/** A failed file, package or test, under which other headings may follow. */
const outerHeading = /^\s*FAIL\s|^_+ .+ _+$|^---- /;

/** Each line counts in a diff, so a few equal ones stay as they are. */
const shortestRun = 5;

/**
 * Marks what was said before. A message repeats another only together with all its details, and under the same failed
 * test: one error in two files, or in two tests, is two errors.
 */
export function markRepeats(all: readonly Line[]): void {
  const seen = new Map<string, Line>();
  let [outer, failure] = ["", ""];
  for (const message of messagesOf(all.filter(({ dropped }) => !dropped))) {
    const [head] = message;
    const whole = message.map(({ text }) => text.replace(timestamp, "")).join("\n");
    const isHeading = failureHeading.test(head.text);
    if (isHeading) failure = whole;
    if (outerHeading.test(head.text)) outer = head.text;
    const key = [outer, failure, isHeading ? "" : whole].join("\0");
    const first = seen.get(key);
    // A bare `FAIL` closes a package or the run, and a heading without details may have them on the lines that follow.
    if (!first || (isHeading && message.length === 1 && !/[:>›]/.test(whole))) seen.set(key, head);
    else {
      first.times = (first.times ?? 1) + (head.times ?? 1);
      for (const line of message) line.dropped = "repeats";
    }
  }
  markRuns(all.filter(({ dropped }) => !dropped));
}

function messagesOf(lines: readonly Line[]): [Line, ...Line[]][] {
  const messages: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const open = messages.at(-1);
    if (open && continuation.test(line.text) && !failureHeading.test(line.text)) open.push(line);
    else messages.push([line]);
  }
  return messages;
}

function markRuns(lines: readonly Line[]): void {
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const first = lines[start] as Line;
    while (lines[end]?.text === first.text) end++;
    if (end - start < shortestRun) continue;
    first.times = lines.slice(start, end).reduce((sum, { times = 1 }) => sum + times, 0);
    for (const line of lines.slice(start + 1, end)) line.dropped = "repeats";
  }
}
