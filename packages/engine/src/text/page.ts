import { stripVTControlCharacters } from "node:util";
import type { Paging } from "./paging.ts";
import type { Style } from "./style.ts";

/** An answer as text, before it is fitted to the output limit. A string is a line that always shows. */
export type Page = readonly (string | List | undefined | false)[];

export interface List {
  readonly title?: string;
  /** An item can have several lines. */
  readonly items: readonly string[];
  /** Of the whole list, when `items` is a page of it. */
  readonly total?: number;
  /** Its share of the room beside other lists. By default 1. */
  readonly weight?: number;
}

/** Clients move a reply of this length into a file, which the agent may never read. */
export const longestText = 8000;
const budget = 7800;
const roomForHint = 90;

/** Unless `unlimited`, lists are cut to the budget, each to a fair share, and say how to get the rest. */
export function layOut(page: Page, { offset = 0 }: Paging, unlimited: boolean, style: Style, most = budget): string {
  const parts = page.filter((part) => part !== undefined && part !== false);
  const lists = parts
    .filter((part) => typeof part !== "string")
    .filter(({ items, total }) => items.length > 0 || total);
  const sizeOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + visibleLength(line) + 1, 0);
  let room =
    most -
    sizeOf(parts.map((part) => (typeof part === "string" ? part : (part.title ?? "")))) -
    roomForHint * lists.length;
  const shown = new Map<List, readonly string[]>();
  const weightOf = ({ weight = 1 }: List): number => weight;
  let weights = lists.reduce((sum, list) => sum + weightOf(list), 0);
  for (const list of lists.toSorted((a, b) => sizeOf(a.items) / weightOf(a) - sizeOf(b.items) / weightOf(b))) {
    const items = unlimited ? list.items : fit(list.items, (room * weightOf(list)) / weights);
    weights -= weightOf(list);
    shown.set(list, items);
    room -= sizeOf(items);
  }
  const text = parts.flatMap((part) => {
    if (typeof part === "string") return part;
    const items = shown.get(part);
    if (!items) return [];
    const hint = hintAfter(part, items.length, offset, style);
    return [...(part.title ? [part.title] : []), ...items, ...(hint ? [style.faint(hint)] : [])];
  });
  const whole = text.join("\n");
  return unlimited || visibleLength(whole) < longestText
    ? whole
    : `${whole.slice(0, budget)}\n… cut: ${style.option("limit", 0)} shows all.`;
}

function hintAfter({ items, total }: List, shown: number, offset: number, style: Style): string | undefined {
  const next = offset + shown;
  const left = (total ?? offset + items.length) - next;
  if (left <= 0) return shown === 0 ? `Nothing at offset ${offset}, of ${total}.` : undefined;
  const goesOn = total === undefined ? "" : `${style.option("offset", next)} goes on, `;
  return `… ${left} more: ${goesOn}${style.option("limit", 0)} shows all.`;
}

function fit(items: readonly string[], room: number): string[] {
  const fitting: string[] = [];
  let left = room;
  for (const item of items) {
    left -= visibleLength(item) + 1;
    if (left < 0) return fitting.length > 0 ? fitting : [`${item.slice(0, Math.max(200, room))}…`];
    fitting.push(item);
  }
  return fitting;
}

export function visibleLength(text: string): number {
  return stripVTControlCharacters(text).length;
}
