// The signs by which a line matters. They are wide on purpose: a false match only keeps a line.

/** The name of a failed test, under which its details follow. */
export const failureHeading =
  /\bFAIL(?:ED|URE)?\b|[●✕×✗✘✖]\s|^_+ .+ _+$|^---- .+ ----$|^=== (?:RUN|NAME|CONT)\b|^\s*not ok\b|^\s*\d+\) \S|^Traceback\b/;

const errorClass = /\w(?:Error|Exception)\b/;
const error =
  /\b(?:error|exception|fail(?:ed|ure|ing)?|fatal|panic(?:ked)?|abort(?:ed)?|assert(?:ion)?)s?\b|\bERR[!_]|\b(?:cannot|can't|could not|unable to|not found|not met|(?:below|under|exceeds?)(?: the)? (?:threshold|minimum|limit)|no such|denied|refused|timed out|killed|segmentation fault|undefined|unhandled|data race|exit (?:code|status))\b/i;

/** `file:1:2: message`, as most compilers write it. */
const diagnostic = /^\s*[^\s:]+\.\w+(?::\d+){1,2}: \S|^\S.*\(\d+,\d+\): /;

/** What was expected, and what came. */
const mismatch = /^E\s|^\s*(?:expected|received|actual|left|right|got|want|caused by)\b[^:]{0,30}:|^\s*→ /i;
const systemCode = /\bE(?:NO|CONN|ADDR|ACCES|PERM|EXIST|RESOLVE|TIMEDOUT|LIFECYCLE|BAD)[A-Z]*\b/;

const summary =
  /^\s*(?:Test Files|Test Suites:|Tests:?|Snapshots:?|Errors|Type Errors)\s+\S|\b\d+ (?:passed|passing|skipped|problems?|warnings?|vulnerabilit(?:y|ies)|packages?)\b|^(?:ok|\?)\s+\S+\s+(?:[\d.]+s|\(cached\)|\[no test)|^PASS$|^test result:|^\s*Finished\b|^up to date\b|\bno tests?\b|^coverage:|^# (?:tests|pass|fail)\b/i;

export const warning = /\bwarn(?:ing)?s?\b|[a-z]Warning\b|\bdeprecated\b/i;

/** An error, a failure or a summary. */
export function isEssential(text: string): boolean {
  const head = text.slice(0, 2000);
  if (isQuotedSource(head)) return false;
  return [failureHeading, error, errorClass, diagnostic, mismatch, systemCode, summary].some((sign) => sign.test(head));
}

/** A line of a code frame may hold any word. */
function isQuotedSource(text: string): boolean {
  return /^\s*>?\s*\d+ ?\|/.test(text);
}
