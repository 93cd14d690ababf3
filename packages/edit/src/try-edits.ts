import path from "node:path";
import type { World } from "@rie/typescript";
import type { Write } from "./commit/journal.ts";
import type { Edit } from "./edit.ts";
import { type Attempt, type Healed, heal } from "./heal/heal.ts";
import { placeholderHealers, safeHealers } from "./heal/healers.ts";
import type { Host } from "./host.ts";
import { targetAt } from "./plan/link-edits.ts";
import { plan } from "./plan/plan.ts";
import { WorkingCopy } from "./plan/working-copy.ts";
import { writesOf } from "./plan/writes.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Transition } from "./verdict/file-change.ts";
import { judge, type Mode, type Verdict } from "./verdict/judge.ts";

export interface TryOptions {
  readonly mode: Mode | undefined;
  readonly heal: boolean;
  readonly placeholders: boolean;
}

/** A batch as it came out in memory. */
export interface Outcome {
  readonly transition: Transition;
  readonly verdict: Verdict;
  readonly healed: readonly Healed[];
  /** What a rename or a move may have missed. */
  readonly cautions: readonly string[];
  /** What would put it on disk. */
  readonly writes: readonly Write[];
}

/** Plans a batch, checks its end state, and heals it if that mends every error. It writes nothing. */
export async function tryEdits(host: Host, edits: readonly Edit[], options: TryOptions): Promise<Outcome | Refusal> {
  const planned = new WorkingCopy(host);
  const refusal = await plan(planned, edits);
  if (refusal) return refusal;
  const attempt = async (copy: WorkingCopy): Promise<Attempt & { transition: Transition }> => {
    const transition = {
      before: host.disk,
      after: await worldAfter(copy),
      changes: copy.changes(),
      links: [...copy.links.values()],
    };
    return { copy, transition, verdict: await judge(host, transition, options.mode) };
  };
  const first = await attempt(planned);
  const healers = [...safeHealers, ...(options.placeholders ? placeholderHealers : [])];
  const mended = options.heal ? await heal(first, healers, attempt) : undefined;
  const { copy, transition, verdict } = mended?.attempt ?? first;
  const writes = writesOf(copy);
  return isRefusal(writes)
    ? writes
    : { transition, verdict, healed: mended?.healed ?? [], cautions: planned.cautions, writes };
}

async function worldAfter(copy: WorkingCopy): Promise<World> {
  const world = await copy.host.worldWith(copy.drafts());
  const moved = [...copy.links.values()].flatMap((link) =>
    link.to === undefined
      ? []
      : [[link.to, path.posix.join(link.to, "..", targetAt(copy, link, link.to).toString())] as const],
  );
  if (moved.length === 0) return world;
  return { ...world, layout: { ...world.layout, virtualLinks: new Map([...world.layout.virtualLinks, ...moved]) } };
}
