import { type Check, compareText, type FullReport } from "@rie/model";
import { type Coverage, coverageOf, strongestFirst } from "./coverage.ts";
import type { Checks } from "./judge.ts";

/** Every error that there is now, as the repository's own checks would give it. */
export async function checkAll(checks: Checks): Promise<Omit<FullReport, "files"> & { readonly coverage: Coverage }> {
  const answers = new Map<Check, FullReport>();
  for (const [, check] of strongestFirst(checks)) answers.set(check, await check.all());
  const reports = [...answers.values()];
  const { compiler } = [...answers.keys()].at(-1) as Check;
  const coverage = coverageOf(checks, "project", (check) => answers.get(check)?.files ?? 0, reports);
  return {
    errors: reports.flatMap(({ errors }) => errors).sort((a, b) => compareText(a.file, b.file) || a.start - b.start),
    limits: reports.flatMap(({ limits }) => limits),
    notChecked: reports.flatMap(({ notChecked }) => notChecked),
    coverage: coverage.files > 0 ? coverage : { ...coverage, mode: "syntax", compiler },
  };
}
