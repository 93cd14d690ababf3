import { diffLines } from "diff";
import { type Splice, trimmed } from "../plan/splice.ts";

/** The splices that another editor must have made, judged by lines. */
export function splicesBetween(before: string, after: string): Splice[] {
  const parts = diffLines(before, after, { stripTrailingCr: false, maxEditLength: 2000 });
  if (!parts) return [trimmed(before, { start: 0, end: before.length, text: after })];
  const splices: Splice[] = [];
  let offset = 0;
  for (const { value, added, removed } of parts) {
    const last = splices.at(-1);
    if (added && last?.end === offset) splices.splice(-1, 1, { ...last, text: value });
    else if (added || removed)
      splices.push({ start: offset, end: offset + (removed ? value.length : 0), text: added ? value : "" });
    if (!added) offset += value.length;
  }
  // From the end, so that each is made at the offsets that it was found at.
  return splices.reverse().map((splice) => trimmed(before, splice));
}
