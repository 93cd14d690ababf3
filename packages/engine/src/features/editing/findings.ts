import { type Coverage, doubtWarnings, uncheckedWarnings, type Verdict } from "@rie/edit";
import { opOf } from "@rie/edit/ops";
import { textAt } from "@rie/files";
import { type Index, traitsOf, unparsedBulk } from "@rie/indexer";
import { type Diagnostic, LineMap, pathsOf, unsavedOn, type Warning } from "@rie/model";
import { type Paging, page } from "../../text/paging.ts";
import { type Concerns, graphWarnings } from "./graph-warnings.ts";

/** What `edit` and `check` both report. */
export interface Findings {
  /** New errors only. */
  readonly errors: ReportedError[];
  /** Of `errors`. */
  readonly total: number;
  /** The errors in the checked files that were there before. */
  readonly old_errors: number;
  readonly warnings: Warning[];
  readonly checked: Coverage;
}

export interface ReportedError extends Omit<Diagnostic, "start" | "end" | "syntactic"> {
  /** Of its line. */
  readonly text: string;
}

export async function findingsOf(index: Index, verdict: Verdict, input: Paging & Concerns): Promise<Findings> {
  const { changeSet, errors, reports } = verdict;
  const warnings: Warning[] = [];
  // Types and imports of a file that does not parse are guesses.
  if (!errors.some(({ syntactic }) => syntactic)) {
    if (!input.edits?.every((edit) => opOf(edit).listsDoubts)) warnings.push(...doubtWarnings(verdict));
    warnings.push(...(await graphWarnings(index, verdict, input)));
    for (const report of reports) warnings.push(...((await report.regressions?.()) ?? []));
  }
  const isUnparsed = pathsOf(changeSet.changes).some((file) => unparsedBulk(index.layout).has(file));
  const textOf = (file: string): string => textAt(index.layout.root, file, unsavedOn(changeSet, "after"));
  return {
    errors: page(errors, input).map((one) => reportedError(one, new LineMap(textOf(one.file), traitsOf(one.file)))),
    total: errors.length,
    old_errors: verdict.tolerated,
    warnings: [...warnings, ...uncheckedWarnings(verdict), ...verdict.warnings],
    checked: { ...verdict.coverage, ...(isUnparsed && { unparsed: true }) },
  };
}

/** `lines` are those of the error's file. */
export function reportedError({ file, line, source, code, message, start }: Diagnostic, lines: LineMap): ReportedError {
  return { file, line, source, code, message, text: lines.excerpt(line, start - lines.startOf(line)) };
}
