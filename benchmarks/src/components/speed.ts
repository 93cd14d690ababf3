import fs from "node:fs";
import path from "node:path";
import { median } from "../measure/median.ts";
import { runProcess } from "../measure/run-process.ts";
import { duration, notMeasured, ratio } from "../report/figures.ts";
import { table } from "../report/table.ts";
import { atMost, exactly, type Target } from "../report/target.ts";
import type { Findings } from "../suites/suite.ts";
import { rie } from "../tools/rie.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { CodeBase } from "./code-base.ts";
import { addedMarkup, wrongTypeInScript } from "./component-edits.ts";
import { editsOfKinds } from "./seeding.ts";
import { riesVerdict } from "./try-edits.ts";

const warmEdits = 10;

interface Timing {
  readonly name: string;
  readonly checker: number;
  readonly cold: number;
  /** Absent where there is no typed component to edit. `checks` is whether an error in one is blocked. */
  readonly warm: { readonly seconds: number; readonly checks: boolean } | undefined;
}

/** Times a cold `check --all` and a warm edit of a component, beside the checker. */
export async function compareSpeed(codeBases: readonly CodeBase[], seed: string, runs: number): Promise<Findings> {
  const timings: Timing[] = [];
  for (const codeBase of codeBases) {
    console.error(`components: ${codeBase.name}, speed`);
    timings.push({ name: codeBase.name, ...(await coldTimes(codeBase, runs)), warm: await warmEdit(codeBase, seed) });
  }
  const rows = timings.map(({ name, checker, cold, warm }) => [
    name,
    duration(checker),
    duration(cold),
    ratio(cold, checker),
    warm ? duration(warm.seconds) : notMeasured,
    ratio(warm?.seconds, checker),
  ]);
  return {
    blocks: [table(["Median", "The checker", "Cold `check --all`", "Ratio", "Warm edit", "Ratio"], rows)],
    targets: timings.flatMap(targetsOf),
  };
}

function targetsOf({ name, checker, cold, warm }: Timing): Target[] {
  const coldTarget = atMost(`${name}: cold \`check --all\` / the checker`, cold / checker, 0.7);
  if (!warm) return [coldTarget];
  return [
    coldTarget,
    atMost(`${name}: a warm edit of a component / the checker`, warm.seconds / checker, 0.15),
    exactly<string>(`${name}: the timed session blocks a type error in a component`, warm.checks ? "yes" : "no", "yes"),
  ];
}

async function coldTimes({ root, check }: CodeBase, runs: number): Promise<{ checker: number; cold: number }> {
  const theirs: number[] = [];
  const ours: number[] = [];
  for (let run = 0; run < runs; run++) {
    theirs.push(await secondsOf(async () => check()));
    removeIndex(root);
    ours.push((await runProcess({ ...rie(root, "check", "--all"), exitCodes: [0, 1] })).seconds);
  }
  return { checker: median(theirs), cold: median(ours) };
}

async function warmEdit({ root, sources }: CodeBase, seed: string): Promise<Timing["warm"]> {
  const edits = editsOfKinds({ addedMarkup }, sources, seed, warmEdits + 1);
  const [breaking] = editsOfKinds({ wrongTypeInScript }, sources, seed, 1);
  if (!breaking || edits.length < 2) return undefined;
  return withRepository(root, async (repository) => {
    const seconds: number[] = [];
    for (const edit of edits) seconds.push(await secondsOf(() => riesVerdict(repository, edit)));
    const { status } = await riesVerdict(repository, breaking);
    return { seconds: median(seconds.slice(1)), checks: status === "blocked" };
  });
}

/** The checkout is not the suite's own, so its pins and its journal stay. */
function removeIndex(root: string): void {
  const folder = path.join(root, ".rie");
  for (const entry of fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    if (entry.startsWith("index")) fs.rmSync(path.join(folder, entry), { recursive: true });
}

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}
