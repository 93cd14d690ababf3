import type { Index } from "@rie/indexer";
import { type ChangeSet, type CheckMode, type FixOptions, isRefusal, type Refusal } from "@rie/model";
import type { Write } from "./commit/journal.ts";
import { type Edit, opOf } from "./ops/ops.ts";
import { planBatch } from "./plan/batch.ts";
import { hazardErrors } from "./plan/hazards.ts";
import { type Attempt, type Healed, heal } from "./verdict/heal.ts";
import { type Checks, judge, type Verdict } from "./verdict/judge.ts";
import type { EditableCopy } from "./working-copy/working-copy.ts";
import { targetAt, writesOf } from "./working-copy/writes.ts";

/** Plans a batch, checks its end state, and heals it if that mends every error. It writes nothing. */
export async function tryEdits(
  index: Index,
  checks: Checks,
  edits: readonly Edit[],
  options: FixOptions & { readonly mode?: CheckMode | undefined; readonly heal: boolean },
): Promise<Outcome | Refusal> {
  const planned = await planBatch(index, edits);
  if (isRefusal(planned)) return planned;
  const attempt = async (copy: EditableCopy): Promise<Attempt> => ({
    copy,
    verdict: await judge(index, checks, changeSetOf(copy), options.mode),
  });
  const first = await attempt(planned.copy);
  const mend = async (): Promise<Attempt | undefined> => {
    if (first.verdict.errors.length === 0) return undefined;
    if (first.verdict.errors.some(({ syntactic }) => syntactic)) return heal(first, attempt, options);
    const [{ rehome }, { sweep }] = await Promise.all([import("./verdict/rehome.ts"), import("./verdict/sweep.ts")]);
    const rehomed = await rehome(planned.batch);
    const swept = await sweep(
      rehomed.batch,
      edits.some((edit) => opOf(edit).deletes),
      rehomed.symbols,
    );
    const healed = [...rehomed.healed, ...swept.healed];
    const rest = await heal(healed.length > 0 ? await attempt(swept.batch.copy) : first, attempt, options);
    return rest && { ...rest, healed: [...healed, ...(rest.healed ?? [])] };
  };
  const { warnings, notes, hazards } = planned;
  const errors = [...hazardErrors(planned.copy, hazards), ...first.verdict.errors];
  const unhealed: Attempt = { ...first, verdict: { ...first.verdict, errors } };
  const { copy, verdict, healed = [] } = (options.heal && hazards.length === 0 && (await mend())) || unhealed;
  const writes = writesOf(copy);
  return isRefusal(writes) ? writes : { verdict, healed, warnings, notes, writes };
}

/** A batch as it came out in memory. */
interface Outcome {
  readonly verdict: Verdict;
  readonly healed: readonly Healed[];
  /** What a rename or a move may have missed. */
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
  /** What would put it on disk. */
  readonly writes: readonly Write[];
}

function changeSetOf(copy: EditableCopy): ChangeSet {
  const links = [...copy.links.values()].map((link) => ({
    ...link,
    target: targetAt(copy, link, link.to ?? link.from).toString(),
  }));
  return { changes: copy.changes(), links, onDisk: "before", unsaved: copy.unsaved() };
}
