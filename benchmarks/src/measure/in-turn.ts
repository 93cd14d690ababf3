import { median } from "./median.ts";
import { type Job, type Outcome, runProcess } from "./run-process.ts";

export interface Cost {
  /** The median, and the fastest and slowest run. */
  readonly seconds: number;
  readonly range: readonly [number, number];
  /** The median of the runs' peaks. */
  readonly peakBytes: number | undefined;
}

/** Runs the jobs one after another, round by round, so that a drift in the machine's speed meets all alike. */
export async function inTurn<Name extends string>(
  jobs: Record<Name, Job>,
  rounds: number,
): Promise<Record<Name, Cost>> {
  const entries = Object.entries<Job>(jobs).map(([name, job]) => ({ name, job, outcomes: [] as Outcome[] }));
  for (let round = 0; round < rounds; round++)
    for (const { job, outcomes } of entries) outcomes.push(await runProcess(job, { memory: true }));
  return Object.fromEntries(entries.map(({ name, outcomes }) => [name, costOf(outcomes)])) as Record<Name, Cost>;
}

function costOf(outcomes: readonly Outcome[]): Cost {
  const times = outcomes.map(({ seconds }) => seconds);
  const peaks = outcomes.flatMap(({ peakBytes }) => peakBytes ?? []);
  return {
    seconds: median(times),
    range: [Math.min(...times), Math.max(...times)],
    peakBytes: peaks.length > 0 ? median(peaks) : undefined,
  };
}
