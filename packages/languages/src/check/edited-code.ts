import type { FileChange, Side } from "@rie/model";
import type { Declared, Unit } from "../resolve/unit.ts";
import { isFunction } from "../resolve/value.ts";
import type { Range } from "../syntax/parsed-file.ts";

/** On one side of a change, the pairs of lines that the other side does not have. So a deleted line shows in its neighbours. */
export function editedRanges(change: FileChange, side: Side): Range[] {
  const [own = "", other = ""] = (
    side === "before" ? [change.before, change.after] : [change.after, change.before]
  ).map((one) => one?.text);
  if (change.before?.file !== change.after?.file) return [{ start: 0, end: own.length }];
  const known = new Set(pairsIn(other).map(({ start, end }) => other.slice(start, end)));
  const ranges: Range[] = [];
  for (const { start, end } of pairsIn(own)) {
    if (known.has(own.slice(start, end))) continue;
    const joined = (ranges.at(-1)?.end ?? -1) >= start ? ranges.pop() : undefined;
    ranges.push({ start: joined?.start ?? start, end });
  }
  return ranges;
}

/** Blank lines are passed over, since a pair with one says nothing of what stands beyond it. */
function pairsIn(text: string): Range[] {
  const lines = [...text.matchAll(/^.*\S/gm)].map(({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
  return [...lines, { end: text.length }].map(({ end }, at) => ({ start: lines[at - 1]?.start ?? 0, end }));
}

export function declarationsAt({ declarations }: Unit, ranges: readonly Range[]): Declared[] {
  return declarations.filter(
    ({ span }) => span && ranges.some(({ start, end }) => span.start <= end && start <= span.end),
  );
}

/** With the functions and variables that they touch, since a local or a parameter matters in all of one. */
export function editedCode(change: FileChange, unit: Unit): Range[] {
  const ranges = editedRanges(change, "after");
  const touched = declarationsAt(unit, ranges).filter((one) => isFunction(one) || one.inner === undefined);
  return [...ranges, ...touched.flatMap(({ span }) => span ?? [])];
}

export function touches(ranges: readonly Range[] | undefined, at: number): boolean {
  return ranges?.some(({ start, end }) => start <= at && at <= end) ?? false;
}
