import { printable } from "../../text/printable.ts";
import type { Row } from "./rows/row.ts";
import { tierRows, type View } from "./rows/tier-rows.ts";
import { type Tier, tiers } from "./tiers.ts";

export interface Fitted {
  readonly tier: Tier;
  readonly rows: readonly Row[];
  /** The first line that is not shown, when the rows stop short. */
  readonly next?: number | undefined;
}

/** The lightest tier that fits `room` characters, or else as many rows as do. */
export function fit(view: View, room: number): Fitted {
  const { kind, symbol } = view.selection;
  // Who asks for a function or for lines wants the code, so those come in pages and not as an outline.
  const wantsCode = kind === "range" || symbol?.parameters || symbol?.kind === "function" || symbol?.kind === "method";
  let last: Fitted | undefined;
  for (const tier of wantsCode && view.focus.length === 0 ? [1 as const] : tiers) {
    const rows = tierRows(view, tier);
    // An outline of one row, such as that of a long list of data, tells less than the start of the text.
    if (tier > 2 && rows.length <= 1 && view.focus.length === 0) continue;
    if (rowsIn(rows, room) === rows.length) return { tier, rows };
    if (tier !== 2 || view.focus.length > 0) last = { tier, rows };
  }
  return last === undefined || view.focus.length > 0 ? (last as Fitted) : firstPage(last, room);
}

export function firstPage({ tier, rows }: Fitted, room: number): Fitted {
  const shown = Math.max(1, rowsIn(rows, room));
  return { tier, rows: rows.slice(0, shown), next: rows[shown]?.line };
}

/** How many rows fit, as they will be printed. */
function rowsIn(rows: readonly Row[], room: number): number {
  let left = room;
  for (const [position, { text }] of rows.entries()) {
    left -= printable(text).length + 1;
    if (left < 0) return position;
  }
  return rows.length;
}
