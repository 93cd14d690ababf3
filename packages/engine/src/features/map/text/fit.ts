import { layOut } from "../../../text/page.ts";
import { printable } from "../../../text/printable.ts";
import { plainStyle } from "../../../text/style.ts";
import type { RepositoryMap } from "../repository-map.ts";
import { mapPage } from "./page.ts";

/** How much of the budget may be used up after each list. What one does not need goes to the next. */
const shares = [
  ["entry_points", 0.14],
  ["packages", 0.35],
  ["directories", 0.42],
  ["symbols", 1],
] as const;

/** A surface may word its hints at more length. */
const margin = 30;

/** The map with as much of each list as its text has room for. */
export function fitMap(whole: RepositoryMap, budget: number): RepositoryMap {
  const sizeOf = (map: RepositoryMap): number =>
    layOut(mapPage(printable(map), plainStyle), {}, true, plainStyle).length;
  let fitted: RepositoryMap = { ...whole, entry_points: [], packages: [], directories: [], symbols: [] };
  const frame = sizeOf(fitted);
  for (const [list, share] of shares) {
    const withFirst = (count: number): RepositoryMap => ({ ...fitted, [list]: whole[list].slice(0, count) });
    let low = 0;
    let high = Math.min(whole[list].length, budget);
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (sizeOf(withFirst(middle)) <= frame + (budget - margin - frame) * share) low = middle;
      else high = middle - 1;
    }
    fitted = withFirst(low);
  }
  return fitted;
}
