import { type TextEdit, trimEdit } from "@rie/model";
import { diffLines } from "diff";

/** The edits that another editor must have made, judged by lines. */
export function editsBetween(before: string, after: string): TextEdit[] {
  const parts = diffLines(before, after, { stripTrailingCr: false, maxEditLength: 2000 });
  if (!parts) return [trimEdit(before, { start: 0, end: before.length, text: after })];
  const edits: TextEdit[] = [];
  let offset = 0;
  for (const { value, added, removed } of parts) {
    const last = edits.at(-1);
    if (added && last?.end === offset) edits.splice(-1, 1, { ...last, text: value });
    else if (added || removed)
      edits.push({ start: offset, end: offset + (removed ? value.length : 0), text: added ? value : "" });
    if (!added) offset += value.length;
  }
  // From the end, so that each is made at the offsets that it was found at.
  return edits.reverse().map((edit) => trimEdit(before, edit));
}
