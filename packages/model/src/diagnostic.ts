import type { CheckerRun } from "./editing/checker.ts";

/** An error in a file, whichever checker found it. */
export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly source: CheckerRun["name"];
  /** A number from TypeScript, and otherwise a string. */
  readonly code: number | string;
  readonly message: string;
  /** -1 for an error without a range, such as one of a whole project, which is given at its config. */
  readonly start: number;
  readonly end: number;
  /** Such an error hides all others, which would be guesses. */
  readonly syntactic: boolean;
}

/** What the index keeps of a file's first syntax error. */
export interface SyntaxFault extends Pick<Diagnostic, "line" | "message"> {
  /** The file may be sound, but a part of it could not be read. The message then goes on from "because". */
  readonly isUnread?: true;
}
