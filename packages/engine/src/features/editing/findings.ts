import {
  doubtWarnings,
  type Host,
  type Mode,
  type Transition,
  textIn,
  typeRegressions,
  uncheckedWarnings,
  type Verdict,
  type VerdictError,
  type Warning,
} from "@rie/edit";
import type { Index } from "@rie/indexer";
import { traitsOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { LineMap, version } from "@rie/model";
import { type Paging, page } from "../../text/paging.ts";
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
  const errors = page(verdict.errors, input).map((error) =>
    reportedError(error, new LineMap(textIn(transition.after, error.file), traitsOf(error.file))),
  );
  const parsed = transition.changes.flatMap(({ before, after }) => (after ?? before)?.file ?? []).filter(isParsedFile);
  // A rename names the places that it has left, and more exactly.
  const isRename = input.edits?.every(({ op }) => op === "rename");
  // Types and imports of a file that does not parse are guesses.
  const parses = !verdict.errors.some(({ syntactic }) => syntactic);
  const doubts = parses
    ? [
        ...(isRename ? [] : doubtWarnings(verdict)),
        ...(await graphWarnings(host, index, transition, verdict, input)),
        ...(await typeRegressions(host, transition, verdict)),
      ]
    : [];
  const faulted = verdict.errors.flatMap(({ file, code }) => (typeof code === "string" ? file : []));
  const runs: CheckerRun[] = [
    { name: "typescript", version: host.compilerVersion, files: verdict.files.length },
    { name: "rie", version, files: new Set([...parsed, ...faulted]).size },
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
