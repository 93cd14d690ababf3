import {
  type Host,
  type Mode,
  type Transition,
  typeRegressions,
  uncheckedWarnings,
  type Verdict,
  type VerdictError,
  type Warning,
} from "@rie/edit";
import { isParsedFile, LineMap } from "@rie/model";
import type { Index } from "../queries/index-view.ts";
import { type Paging, page } from "../queries/paging.ts";
import { version } from "../version.ts";
import { type Concerns, graphWarnings } from "./graph-warnings.ts";
import { unseenUsers } from "./unseen-users.ts";

/** What `edit` and `check` both report. */
export interface Findings {
  /** New errors only, each with the text of its line. */
  readonly errors: ReportedError[];
  /** Of `errors`. */
  readonly total: number;
  /** The errors in the checked files that were there before. */
  readonly old_errors: number;
  readonly warnings: Warning[];
  readonly checked: {
    readonly mode: Mode;
    readonly files: number;
    readonly compiler: string;
    readonly checkers: CheckerRun[];
  };
}

export interface ReportedError {
  readonly file: string;
  readonly line: number;
  readonly source: "typescript" | "rie";
  /** A number from TypeScript, and otherwise a string. */
  readonly code: number | string;
  readonly message: string;
  /** Of its line. */
  readonly text: string;
}

/** A checker that ran, and how many files it looked at. */
export interface CheckerRun {
  readonly name: ReportedError["source"];
  readonly version: string;
  readonly files: number;
}

export async function findingsOf(
  host: Host & { readonly compilerVersion: string },
  index: Index,
  transition: Transition,
  verdict: Verdict,
  input: Paging & Concerns,
): Promise<Findings> {
  const texts = new Map(
    transition.changes.flatMap(({ after }) =>
      after ? [[after.file, new LineMap(after.text, after.file)] as const] : [],
    ),
  );
  const errors = page(verdict.errors, input).map((error) =>
    reportedError(error, texts.get(error.file) ?? index.lines(error.file)),
  );
  const parsed = [...texts.keys()].filter(isParsedFile);
  // Types and imports of a file that does not parse are guesses.
  const parses = !verdict.errors.some(({ syntactic }) => syntactic);
  const doubts = parses
    ? [
        ...(await graphWarnings(host, index, transition, verdict, input)),
        ...(await typeRegressions(host, transition, verdict)),
      ]
    : [];
  const runs: CheckerRun[] = [
    { name: "typescript", version: host.compilerVersion, files: verdict.files.length },
    { name: "rie", version, files: parsed.length },
  ];
  const checkers = runs.filter(({ files }) => files > 0);
  return {
    errors,
    total: verdict.errors.length,
    old_errors: verdict.tolerated,
    warnings: [...doubts, ...uncheckedWarnings(transition, verdict), ...unseenUsers(index, transition, input.edits)],
    checked:
      verdict.files.length === 0 && parsed.length > 0
        ? { mode: "syntax", files: parsed.length, compiler: "tree-sitter", checkers }
        : { mode: verdict.mode, files: verdict.files.length, compiler: host.compilerVersion, checkers },
  };
}

/** `lines` are those of the error's file. */
export function reportedError({ file, line, code, message, start }: VerdictError, lines: LineMap): ReportedError {
  const source = typeof code === "number" ? "typescript" : "rie";
  return { file, line, source, code, message, text: lines.excerpt(line, start - lines.startOf(line)) };
}
