import { checksOf, coverageOf, type Healed, shortDiff, tryEdits } from "@rie/edit";
import type { Edit } from "@rie/edit/ops";
import { ignoredFilesNote } from "@rie/files";
import { type CheckMode, isRefusal, type Refusal, some } from "@rie/model";
import type { Session } from "../../session/session.ts";
import type { Paging } from "../../text/paging.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { hasOutsideUsers } from "./outside-users.ts";

export interface EditResult extends Findings {
  readonly status: "written" | "valid" | "blocked" | "refused";
  /** For `undo`. */
  readonly id?: number;
  /** The files that are, or would be, written or deleted. */
  readonly files: string[];
  readonly healed: Healed[];
  readonly diff: string[];
  /** Why it was refused, and for an ambiguous symbol, which it could mean, or for a missing text, the nearest lines. */
  readonly reason?: string;
  readonly candidates?: string[];
}

export interface EditInput extends Paging {
  readonly edits: readonly Edit[];
  readonly dry_run: boolean;
  readonly heal: boolean;
  readonly placeholders: boolean;
  readonly allow_errors: boolean;
  readonly mode?: CheckMode | undefined;
}

export async function runEdit(session: Session, input: EditInput): Promise<EditResult> {
  const { edits, dry_run, allow_errors, mode } = input;
  const journal = dry_run ? undefined : await session.journal();
  const index = await session.index("imports");
  const checks = await checksOf(index);
  const refused = ({ refused: reason, candidates }: Refusal): EditResult => ({
    status: "refused",
    reason,
    ...(candidates?.length ? { candidates: [...candidates] } : {}),
    ...{ files: [], errors: [], total: 0, old_errors: 0, healed: [], warnings: [], diff: [] },
    checked: coverageOf(checks, mode ?? "project"),
  });
  const outcome = await tryEdits(index, checks, edits, {
    ...input,
    hasOutsideUsers: (one) => hasOutsideUsers(index, one),
  });
  if (isRefusal(outcome)) return refused(outcome);
  const { verdict, healed, writes } = outcome;
  const files = writes.map(({ file }) => file).sort();
  const result = {
    files,
    ...(await findingsOf(index, verdict, { ...input, boundaries: session.config().boundaries })),
    healed: [...healed],
    diff: shortDiff(verdict.changeSet),
  };
  result.warnings.push(...outcome.warnings.map((message) => ({ kind: "unchecked" as const, message })));
  for (const note of outcome.notes) session.notes.add(note);
  if (verdict.errors.length > 0 && !allow_errors) return { status: "blocked", ...result };
  if (!journal) return { status: "valid", ...result };
  if (writes.length === 0) return { status: "written", ...result };

  // The verdict rests on files that the batch does not write, too.
  if ((await session.index("imports")) !== index)
    return refused({ refused: "Someone else changed the repository while the edit was being checked. Send it again." });
  session.signal.throwIfAborted();
  const committed = journal.commit(writes, `${some([...new Set(edits.map(({ op }) => op))])} in ${some(files)}`);
  if (isRefusal(committed)) return refused(committed);
  const created = verdict.changeSet.changes.flatMap(({ before, after }) =>
    after && after.file !== before?.file ? after.file : [],
  );
  const note = ignoredFilesNote(session.root, created);
  if (note) session.notes.add(note);
  return { status: "written", id: committed.id, ...result };
}
