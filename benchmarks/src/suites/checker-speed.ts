import { chosenSubjects, type Trial, withTrial } from "../checkers/trial.ts";
import { treeCpuSeconds } from "../measure/tree-cpu.ts";
import { duration, notMeasured, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, type Target } from "../report/target.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const checkerSpeed: Suite = { title: "Warm checked edits in other languages", corpora: [], measure };

/** The kinds of edit take turns, so each round has them all. */
const [warmUps, timed] = [11, 11];

/** The mean for an edit. */
interface Cost {
  seconds: number;
  cpu: number | undefined;
}

async function measure(run: Run): Promise<Findings> {
  const [rows, targets]: [Row[], Target[]] = [[], []];
  for (const subject of chosenSubjects(run)) {
    for (const library of subject.libraries) {
      const title = `${subject.language}, ${library.name}`;
      console.error(`checker-speed: ${title}`);
      const { ours, full } = await withTrial(run, subject, library, costsOf);
      const cpu = ({ cpu }: Cost): string => (cpu === undefined ? notMeasured : duration(cpu));
      rows.push([
        title,
        duration(ours.seconds),
        duration(full.seconds),
        ratio(ours.seconds, full.seconds),
        cpu(ours),
        cpu(full),
        ratio(ours.cpu, full.cpu),
      ]);
      targets.push(atMost(`${title}: warm edit / full check, time`, ours.seconds / full.seconds, 0.5));
    }
  }
  return {
    blocks: [
      table(["Library", "Warm edit", "Full check", "Ratio", "CPU of the edit", "CPU of the check", "Ratio"], rows),
    ],
    targets,
  };
}

/** Both get the same edits, which neither has seen. The full check has its build cache. */
async function costsOf({ edits, newErrors, verdict }: Trial): Promise<{ ours: Cost; full: Cost }> {
  const [ours, full]: [Cost, Cost] = [
    { seconds: 0, cpu: 0 },
    { seconds: 0, cpu: 0 },
  ];
  const add = async (cost: Cost, work: () => Promise<unknown>): Promise<void> => {
    const [cpu, start] = [treeCpuSeconds(), performance.now()];
    await work();
    cost.seconds += (performance.now() - start) / 1000 / timed;
    cost.cpu = cpu === undefined ? undefined : (cost.cpu ?? 0) + ((treeCpuSeconds() ?? 0) - cpu) / timed;
  };
  let made = 0;
  for (const seeded of edits) {
    // A cache that outlives the run knows the seeded text.
    const edit = {
      ...seeded,
      edited: seeded.edited.replace(/$/, `${seeded.file.endsWith(".py") ? "#" : "//"} ${Date.now()}\n`),
    };
    if (made === 0) await newErrors(edit);
    if (made < warmUps) await verdict(edit, true);
    else {
      await add(ours, () => verdict(edit, true));
      await add(full, () => newErrors(edit));
    }
    if (++made === warmUps + timed) break;
  }
  return { ours, full };
}
