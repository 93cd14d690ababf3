import { traitsOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { LineMap } from "@rie/model";
import type { FoundError } from "@rie/typescript";
import { followed, type Splice } from "../plan/splice.ts";
import { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal } from "../refusal.ts";
import type { Transition } from "../verdict/file-change.ts";
import type { Verdict } from "../verdict/judge.ts";
import { isCompilerError } from "../verdict/verdict-error.ts";

/** A change that should mend one error. */
export interface Fix {
  readonly kind: string;
  readonly file: string;
  /** What it does, as a sentence. */
  readonly description: string;
  /** In the file's present text. */
  readonly splices: readonly Splice[];
}

/** Proposes a fix for an error in a file that is open in the attempt's copy, or nothing. It may open others, but changes none. */
export type Healer = (error: FoundError, attempt: Attempt) => Promise<Fix | undefined>;

export interface Healed extends Omit<Fix, "splices"> {
  /** The error that it mended. */
  readonly code: number;
  /** Where the fix begins, in the file as it ends up. */
  readonly line: number;
}

export interface Attempt {
  readonly copy: WorkingCopy;
  readonly transition: Transition;
  readonly verdict: Verdict;
}

const mostRounds = 10;

/** Tries one fix a round, and keeps it if it lowers the number of errors. Nothing, unless all errors go. */
export async function heal<A extends Attempt>(
  start: A,
  healers: readonly Healer[],
  attempt: (copy: WorkingCopy) => Promise<A>,
): Promise<{ attempt: A; healed: Healed[] } | undefined> {
  const kept: { readonly fix: Fix; readonly code: number; offset: number }[] = [];
  const failed = new Set<string>();
  let best = start;
  if (start.verdict.errors.some(({ file }) => isParsedFile(file))) return undefined;
  for (let round = 0; round < mostRounds && best.verdict.errors.length > 0; round++) {
    const proposal = await firstFix(best, healers, failed);
    if (!proposal) return undefined;
    const { fix, error } = proposal;
    const copy = new WorkingCopy(best.copy.host, best.copy);
    if (isRefusal(copy.open(fix.file))) return undefined;
    copy.splice(fix.file, fix.splices);
    const next = await attempt(copy);
    if (isProgress(best.verdict, next.verdict)) {
      best = next;
      const lastFirst = fix.splices.toSorted((a, b) => b.start - a.start);
      for (const earlier of kept)
        if (earlier.fix.file === fix.file) earlier.offset = followed(earlier.offset, lastFirst).offset;
      kept.push({ fix, code: error.code, offset: startOf(fix) });
    } else failed.add(identity(fix));
  }
  if (best.verdict.errors.length > 0) return undefined;
  const healed = kept.map(({ fix: { kind, file, description }, code, offset }) => {
    const line = new LineMap(best.copy.text(file) ?? "", traitsOf(file)).lineAt(offset);
    return { kind, file, description, code, line };
  });
  return { attempt: best, healed };
}

/** Past the line break that an inserted line may open with. */
function startOf({ splices }: Fix): number {
  const [first] = splices.toSorted((a, b) => a.start - b.start);
  return first ? first.start + first.text.length - first.text.trimStart().length : 0;
}

/** A syntax error hides all others, so it would pass for progress. */
function isProgress(before: Verdict, after: Verdict): boolean {
  return after.errors.length < before.errors.length && !after.errors.some(({ syntactic }) => syntactic);
}

async function firstFix(
  attempt: Attempt,
  healers: readonly Healer[],
  failed: ReadonlySet<string>,
): Promise<{ fix: Fix; error: FoundError } | undefined> {
  for (const error of attempt.verdict.errors.filter(isCompilerError)) {
    if (error.start < 0 || isRefusal(attempt.copy.open(error.file))) continue;
    for (const healer of healers) {
      const fix = await healer(error, attempt);
      if (fix && !failed.has(identity(fix))) return { fix, error };
    }
  }
  return undefined;
}

function identity({ file, splices }: Fix): string {
  return JSON.stringify([file, splices]);
}
