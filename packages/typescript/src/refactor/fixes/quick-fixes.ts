import type { Diagnostic, FixOptions, QuickFix, WorkingCopy } from "@rie/model";
import type { CheckContext } from "../../check/check-changes.ts";
import { missingMembers } from "./add-members.ts";
import { missingOverride, promiseType, typeOnly } from "./keywords.ts";
import { missingAsync } from "./missing-async.ts";
import { missingImport } from "./missing-import.ts";
import { missingObjectProperties } from "./missing-properties.ts";

/** These add only what the code already implies. */
const safeFixers: readonly Fixer[] = [missingImport, missingAsync, missingOverride, promiseType, typeOnly];

/** These insert placeholders, which someone must fill in. */
const placeholderFixers: readonly Fixer[] = [missingObjectProperties, missingMembers];

export async function* quickFixes(error: Diagnostic, context: FixContext): AsyncIterable<QuickFix> {
  const { code } = error;
  if (typeof code !== "number") return;
  for (const fixer of [...safeFixers, ...(context.placeholders ? placeholderFixers : [])]) {
    const fix = await fixer({ ...error, code }, context);
    if (fix) yield fix;
  }
}

/** Proposes a fix for an error in a file that is open in the copy, or nothing. */
type Fixer = (error: Fixable, context: FixContext) => Promise<QuickFix | undefined>;

/** One of the compiler's own errors. */
export type Fixable = Diagnostic & { readonly code: number };

export interface FixContext extends CheckContext, FixOptions {
  readonly copy: WorkingCopy;
  /** All that the check found. */
  readonly errors: readonly Diagnostic[];
}
