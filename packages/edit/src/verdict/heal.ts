import { backendOf } from "@rie/indexer";
import { type Diagnostic, type FixOptions, isRefusal, mapOffset, type QuickFix } from "@rie/model";
import type { EditableCopy } from "../working-copy/working-copy.ts";
import type { Verdict } from "./judge.ts";

const mostRounds = 10;

/** Tries one fix a round, and keeps it if it lowers the number of errors. Nothing, unless all errors go. */
export async function heal(
  start: Attempt,
  attempt: (copy: EditableCopy) => Promise<Attempt>,
  options: FixOptions,
): Promise<Attempt | undefined> {
  const kept: (Proposal & { offset: number })[] = [];
  const failed = new Set<string>();
  let best = start;
  if (start.verdict.errors.some(({ file }) => backendOf(file)?.hasCompiler === false)) return undefined;
  for (let round = 0; round < mostRounds && best.verdict.errors.length > 0; round++) {
    const proposal = await firstFix(best, options, failed);
    if (!proposal || isRefusal(best.copy.open(proposal.fix.file))) return undefined;
    const { file, edits } = proposal.fix;
    const next = await attempt(best.copy.with([{ kind: "edit", file, edits }]));
    if (isProgress(best.verdict, next.verdict)) {
      best = next;
      const lastFirst = edits.toSorted((a, b) => b.start - a.start);
      for (const earlier of kept)
        if (earlier.fix.file === file) earlier.offset = mapOffset(earlier.offset, lastFirst).offset;
      kept.push({ ...proposal, offset: startOf(proposal.fix) });
    } else failed.add(identity(proposal.fix));
  }
  if (best.verdict.errors.length > 0) return undefined;
  const healed = kept.map(({ fix: { kind, file, description }, code, offset }) => {
    return { kind, file, description, code, line: best.copy.lines(file).lineAt(offset) };
  });
  return { ...best, healed };
}

export interface Attempt {
  readonly copy: EditableCopy;
  readonly verdict: Verdict;
  readonly healed?: readonly Healed[];
}

export interface Healed extends Omit<QuickFix, "edits"> {
  /** The error that it mended. */
  readonly code: Diagnostic["code"];
  /** Where the fix begins, in the file as it ends up. */
  readonly line: number;
}

interface Proposal {
  readonly fix: QuickFix;
  readonly code: Diagnostic["code"];
}

/** Past the line break that an inserted line may open with. */
function startOf({ edits }: QuickFix): number {
  const [first] = edits.toSorted((a, b) => a.start - b.start);
  return first ? first.start + first.text.length - first.text.trimStart().length : 0;
}

/** A syntax error hides all others, so it would pass for progress. */
function isProgress(before: Verdict, after: Verdict): boolean {
  return after.errors.length < before.errors.length && !after.errors.some(({ syntactic }) => syntactic);
}

async function firstFix(
  { copy, verdict }: Attempt,
  options: FixOptions,
  failed: ReadonlySet<string>,
): Promise<Proposal | undefined> {
  for (const error of verdict.errors) {
    const report = verdict.reports.find(({ errors }) => errors.includes(error));
    if (!report?.quickFixes || error.start < 0 || isRefusal(copy.open(error.file))) continue;
    for await (const fix of report.quickFixes(error, copy, options))
      if (!failed.has(identity(fix))) return { fix, code: error.code };
  }
  return undefined;
}

function identity({ file, edits }: QuickFix): string {
  return JSON.stringify([file, edits]);
}
