import { threeDigits } from "./figures.ts";
import { table } from "./table.ts";

export interface Target {
  readonly figure: string;
  readonly measured: string | number;
  readonly wanted: string | number;
  readonly met: boolean;
}

export function atMost(figure: string, measured: number, limit: number): Target {
  return { figure, measured: threeDigits(measured), wanted: `at most ${threeDigits(limit)}`, met: measured <= limit };
}

export function atLeast(figure: string, measured: number, limit: number): Target {
  return { figure, measured: threeDigits(measured), wanted: `at least ${threeDigits(limit)}`, met: measured >= limit };
}

export function under(figure: string, measured: number, limit: number): Target {
  const shown = Number.isInteger(measured) ? measured : threeDigits(measured);
  return { figure, measured: shown, wanted: `under ${threeDigits(limit)}`, met: measured < limit };
}

export function exactly<T extends string | number>(figure: string, measured: T, wanted: T): Target {
  return { figure, measured, wanted, met: measured === wanted };
}

export function targetTable(targets: readonly Target[]): string {
  return table(
    ["Figure", "Measured", "Target", "Met"],
    targets.map(({ figure, measured, wanted, met }) => [figure, measured, wanted, met ? "yes" : "**no**"]),
  );
}
