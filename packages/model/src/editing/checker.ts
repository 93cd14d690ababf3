/** The checker of a language that RIE has no compiler for. It is the user's own program. */
export type CheckerName = "ty" | "gopls" | "javac" | "rust-analyzer";

export interface CheckerRun {
  readonly name: "typescript" | "rie" | CheckerName;
  readonly version: string;
  /** How many it looked at. */
  readonly files: number;
}

/** A checker that gave no answer, so that only RIE's own rules did. */
export interface Fallback {
  readonly name: CheckerName;
  /** `untrusted`: it may run the repository's programs, and the user has not allowed that. */
  readonly cause: "missing" | "untrusted" | "failed";
  /** Goes on from its name, as in "is not installed". */
  readonly reason: string;
}

/** Whether a checker could be used, as far as that shows without starting it. */
export interface CheckerState {
  readonly name: CheckerName;
  readonly language: string;
  readonly state: "found" | "missing" | "untrusted" | "off";
  readonly path?: string;
  /** The command that installs it. */
  readonly install: string;
}

export function fallbackText(fallbacks: readonly Fallback[]): string {
  return fallbacks.map(({ name, reason }) => `${name} ${reason}`).join("; ");
}

export function checkerStateText({ name, language, state, path, install }: CheckerState): string {
  const texts = {
    found: `${name} checks the types of edits, from ${path}.`,
    missing: `${name} is not installed, so edits get no type check. To install it: ${install}`,
    untrusted: `${name} may run the repository's programs, so it checks edits only with --trust.`,
    off: `${name} is turned off by RIE_CHECKERS.`,
  };
  return `${language}: ${texts[state]}`;
}
