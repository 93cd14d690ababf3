import type { Line } from "./line.ts";
import { isEssential, warning } from "./signs.ts";

const blank = /^[\s\-_=─━⎯]*(?:\[\d+\/\d+\]⎯*)?$|^npm (?:error|ERR!|warn|WARN|notice)$/;

/** A test's name may hold any word, so these are dropped whatever follows. */
const passing =
  /^\s*[✓✔√] (?!built in|Compiled|No ESLint |\d+ modules transformed)|^\s*PASS\s+\S|^test .+ \.\.\. ok$|^\s*--- PASS: |^\S+::\S.* PASSED(?:\s+\[\s*\d+%\])?$|^(?:\[gw\d+\] \[\s*\d+%\] )?PASSED \S+::|^\s*ok \d+ - /;

/** So may a package's or a file's. */
const namedProgress =
  /^\s+(?:Compiling|Checking|Downloading|Downloaded|Fresh|Documenting|Adding|Installing) \S+ v\d|^go: (?:downloading|finding|extracting) |^(?:\S+\.py )?[.sxX]+\s+\[\s*\d+%\]$|^\s*RUNS\s+\S|^npm (?:timing|sill|http fetch \w+ [23]\d\d) /;

const progress =
  /^\s*[\u2800-\u28ff]|[█▓▒░━]{3}|\[[=#>.\s-]{5,}\]|^\s*(?:Progress: |Updating .* index|Downloading |Blocking waiting|\[\d+\/\d+\] )|^[.·+]{3,}$|^\s*\[?\s*\d{1,3}(?:\.\d+)?%|(?:ing\b|progress)[^|]{0,80}\s\(?\d{1,3}(?:\.\d+)?%/i;

const goTestStart = /^=== (?:RUN|NAME|CONT|PAUSE)\b/;

/** Marks blank lines and rules, passing tests, and progress. */
export function markNoise(lines: readonly Line[]): void {
  for (const [position, line] of lines.entries()) {
    const text = line.text.slice(0, 2000);
    if (line.dropped) continue;
    if (blank.test(text)) line.dropped = "blank";
    else if (passing.test(text)) line.dropped = "passing";
    else if (goTestStart.test(text)) line.dropped = speaks(lines[position + 1]) ? undefined : "progress";
    else if (
      namedProgress.test(text) ||
      (progress.test(text) && !isQuoted(text) && !isEssential(text) && !warning.test(text))
    )
      line.dropped = "progress";
  }
}

/** With `-v`, only the line that starts a Go test tells whose the messages after it are. */
function speaks(next: Line | undefined): boolean {
  return next !== undefined && !/^\s*(?:---|===) /.test(next.text);
}

/** Source in a code frame, or a side of a diff. */
function isQuoted(text: string): boolean {
  return /^\s*(?:[-+>]\s|\d+ ?\|)/.test(text);
}
