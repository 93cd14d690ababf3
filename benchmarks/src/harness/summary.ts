import type { RunRecord } from "./results.ts";

export interface Quartiles {
  readonly low: number;
  readonly median: number;
  readonly high: number;
}

/** All that was spent, on wrong runs too, over the right answers. */
export interface PerCorrect {
  readonly value: number;
  /** Some runs reported nothing, so the true figure is higher. */
  readonly atLeast: boolean;
}

/** A figure is undefined when no run reported it. */
export interface Summary {
  readonly runs: number;
  readonly correct: number;
  /** Those that crashed, timed out or were cut off. They count as wrong. */
  readonly unfinished: number;
  readonly tokensPerCorrect: PerCorrect | undefined;
  readonly costPerCorrect: PerCorrect | undefined;
  readonly tokens: Quartiles | undefined;
  readonly toolCalls: Quartiles | undefined;
  readonly seconds: Quartiles | undefined;
  /** Of all tool calls, from 0 to 1. */
  readonly rieShare: number | undefined;
}

export function summarise(records: readonly RunRecord[]): Summary {
  const correct = records.filter(({ grade }) => grade.correct).length;
  const reported = (figure: (record: RunRecord) => number | undefined) =>
    records.flatMap((record) => figure(record) ?? []);
  const perCorrect = (values: readonly number[]): PerCorrect | undefined =>
    values.length === 0
      ? undefined
      : { value: correct === 0 ? Infinity : sum(values) / correct, atLeast: values.length < records.length };
  const calls = (prefix: string) =>
    reported(
      ({ tool_calls }) =>
        tool_calls && sum(Object.entries(tool_calls).map(([name, count]) => (name.startsWith(prefix) ? count : 0))),
    );
  const tokens = reported((record) => record.tokens);
  return {
    runs: records.length,
    correct,
    unfinished: records.filter(({ status }) => status !== "finished").length,
    tokensPerCorrect: perCorrect(tokens),
    costPerCorrect: perCorrect(reported((record) => record.cost_usd)),
    tokens: quartiles(tokens),
    toolCalls: quartiles(calls("")),
    seconds: quartiles(reported((record) => record.seconds)),
    rieShare: sum(calls("")) > 0 ? sum(calls("mcp__rie__")) / sum(calls("")) : undefined,
  };
}

/** Interpolated between the two nearest values, as spreadsheets do. */
function quartiles(values: readonly number[]): Quartiles | undefined {
  if (values.length === 0) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => {
    const place = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)] as number, sorted[Math.ceil(place)] as number];
    return below + (above - below) * (place % 1);
  }) as [number, number, number];
  return { low, median, high };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export interface Cell extends Summary {
  readonly group: string;
  readonly arm: string;
}

/** A summary for each group and arm that has runs. */
export function cellsBy(
  records: readonly RunRecord[],
  arms: readonly string[],
  groupOf: (record: RunRecord) => string,
): Cell[] {
  return [...new Set(records.map(groupOf))].flatMap((group) =>
    arms.flatMap((arm) => {
      const own = records.filter((record) => record.arm === arm && groupOf(record) === group);
      return own.length > 0 ? [{ group, arm, ...summarise(own) }] : [];
    }),
  );
}
