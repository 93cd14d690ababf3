import { judge, type Mode } from "@rie/edit";
import type { Session } from "../../session/session.ts";
import type { Paging } from "../../text/paging.ts";
import { changesFromGit } from "./changes-from-git.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { hostOf } from "./host.ts";
import { storedBaseline } from "./stored-baseline.ts";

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
  input: Paging & { readonly since: string; readonly mode?: Mode | undefined },
): Promise<CheckResult> {
  const changes = changesFromGit(session.root, input.since);
  const index = await session.index("imports");
  const host = await hostOf(index);
  const undone = new Map<string, string | undefined>();
  for (const { after } of changes) if (after) undone.set(after.file, undefined);
  for (const { before } of changes) if (before) undone.set(before.file, before.text);
  const transition = { before: await host.worldWith(undone), after: host.disk, changes };
  const verdict = await judge(host, transition, input.mode, storedBaseline(index, transition, input.mode));
  const findings = await findingsOf(host, index, transition, verdict, {
    ...input,
    boundaries: session.config().boundaries,
  });
  const fails = findings.total > 0 || findings.warnings.some(({ kind }) => kind === "boundary");
  return { status: fails ? "failed" : "passed", files: [...undone.keys()].sort(), ...findings };
}
