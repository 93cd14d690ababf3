import { changesSince, checkAll, checksOf, judge } from "@rie/edit";
import { Observations } from "@rie/files";
import { type Index, traitsOf, unparsedBulk } from "@rie/indexer";
import { type CheckMode, count, type Diagnostic, LineMap } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { type Paging, page } from "../../text/paging.ts";
import { type Findings, findingsOf, reportedError } from "./findings.ts";

export interface CheckResult extends Findings {
  readonly status: "passed" | "failed";
  /** The changed files that bear on a type check. */
  readonly files: string[];
  /** With `all`: in words, each kind of file whose types were not checked. */
  readonly not_checked?: string[];
}

/** Judges the way from a git ref to the working tree as it would an edit. */
export async function runCheck(
  session: Session,
  input: Paging & { readonly since: string; readonly mode?: CheckMode | undefined },
): Promise<CheckResult> {
  const changeSet = changesSince((await session.indexer.setup()).layout, input.since);
  const index = await session.index("imports");
  const verdict = await judge(index, await checksOf(index), changeSet, input.mode);
  const findings = await findingsOf(index, verdict, { ...input, boundaries: session.config().boundaries });
  const fails = findings.total > 0 || findings.warnings.some(({ kind }) => kind === "boundary");
  return { status: fails ? "failed" : "passed", files: [...changeSet.unsaved.keys()].sort(), ...findings };
}

/** Every error that there is now. It needs no git. */
export async function runCheckAll(session: Session, paging: Paging): Promise<CheckResult> {
  const index = await session.index("imports");
  const { errors, limits, coverage, notChecked } = await checkAll(await checksOf(index));
  const unparsed = unparsedBulk(index.layout).size;
  return {
    status: errors.length > 0 ? "failed" : "passed",
    files: [],
    errors: page(errors, paging).map((error) => reportedError(error, linesOf(index, error))),
    total: errors.length,
    old_errors: 0,
    warnings: limits.map((message) => ({ kind: "unchecked", message })),
    checked: coverage,
    not_checked: [...notChecked, ...(unparsed > 0 ? [`${count(unparsed, "file")} that RIE does not parse`] : [])],
  };
}

function linesOf(index: Index, { file, start }: Diagnostic): LineMap {
  const record = index.records.get(file);
  if (start < 0 || (record && !record.skipped)) return index.lines(file);
  return new LineMap(new Observations().text(`${index.layout.root}/${file}`) ?? "", traitsOf(file));
}
