import { type FileChange, trimEdit } from "@rie/model";
import type { Declared, Unit } from "../resolve/unit.ts";
import { isFunction } from "../resolve/value.ts";
import type { Range } from "../syntax/parsed-file.ts";

const longestName = 200;

/** On one side of a change, from the first character that differs to the last. */
export function editedRange({ before, after }: FileChange, side: "before" | "after"): Range {
  const [old, now] = [before?.text ?? "", after?.text ?? ""];
  if (before?.file !== after?.file) return { start: 0, end: (side === "before" ? old : now).length };
  const { start, end, text } = trimEdit(old, { start: 0, end: old.length, text: now });
  return { start, end: side === "before" ? end : start + text.length };
}

export function declarationsAt({ declarations }: Unit, { start, end }: Range): Declared[] {
  return declarations.filter(({ span }) => span && span.start <= end && start <= span.end);
}

/** Widened to the functions and variables that it touches, since a local or a parameter matters in all of them. */
export function editedCode(change: FileChange, unit: Unit): Range {
  const range = editedRange(change, "after");
  const spans = declarationsAt(unit, range).flatMap((one) =>
    isFunction(one) || one.inner === undefined ? (one.span ?? []) : [],
  );
  return spans.reduce(
    (all, { start, end }) => ({ start: Math.min(all.start, start), end: Math.max(all.end, end) }),
    range,
  );
}

/** A name may start a little before the first character that differs. */
export function touches(range: Range | undefined, at: number): boolean {
  return range !== undefined && at >= range.start - longestName && at <= range.end;
}
