// What the move of a declaration does to values that change while its file loads, in every language.
import { groupBy } from "../group-by.ts";
import { memoize } from "../memoize.ts";

/** Of a name at the top of a file, which may be imported or global. */
export interface StateUse {
  readonly name: string;
  readonly at: number;
  /** The names of the declaration that it stands in. */
  readonly within: readonly string[];
  readonly isAtLoad: boolean;
  readonly isMoved: boolean;
  /** Whether it runs the name's code, or that of a member. */
  readonly calls: boolean;
  /** Whether it assigns to the name, or alters its object. */
  readonly changes: boolean;
}

/** Code that runs at load, at `at`, and reads or changes a name that something changes then. */
export type Touch = Pick<StateUse, "name" | "at" | "isMoved" | "changes">;

/** In source order, through the calls of the file's own functions. */
export function touchesAtLoad(uses: readonly StateUse[]): Touch[] {
  const changing = new Set(uses.flatMap(({ name, changes }) => (changes ? name : [])));
  if (changing.size === 0) return [];
  const inside = groupBy(
    uses.flatMap((use) => (use.isAtLoad ? [] : use.within.map((holder) => ({ holder, use })))),
    ({ holder }) => holder,
  );
  const reachedBy = memoize((callee: string): StateUse[] => {
    const [called, found] = [new Set([callee]), new Map<string, StateUse>()];
    for (const name of called)
      for (const { use } of inside.get(name) ?? []) {
        if (use.calls) called.add(use.name);
        if (changing.has(use.name) && !found.get(use.name)?.changes) found.set(use.name, use);
      }
    return [...found.values()];
  });
  const touches = uses
    .filter(({ isAtLoad }) => isAtLoad)
    .toSorted((a, b) => a.at - b.at)
    .flatMap((use) =>
      [use, ...(use.calls ? reachedBy(use.name) : [])].map(({ name, changes }) => ({ ...use, name, changes })),
    );
  const changed = new Set(touches.flatMap(({ name, changes }) => (changes ? name : [])));
  return touches.filter(({ name }) => changed.has(name));
}

/**
 * Why two touches of one name would swap their turns, as a clause. Moved code runs before the rest of its old file,
 * unless it needs a name that `stays` there. Then it runs after all of it, and only if something imports it.
 */
export function swappedTouch(
  touches: readonly Touch[],
  stays: (name: string) => boolean,
  placeOf: (at: number) => string,
): string | undefined {
  for (const [name, own] of groupBy(touches, (touch) => touch.name)) {
    const [moved, left] = [own.filter(({ isMoved }) => isMoved), own.filter(({ isMoved }) => !isMoved)];
    const change = moved.findLast(({ changes }) => changes);
    const other = stays(name)
      ? (change ?? left.find(({ at, changes }) => changes && at > (moved[0]?.at ?? at)))
      : left.find(({ at, changes }) => at < ((changes ? moved.at(-1) : change)?.at ?? at));
    if (other)
      return `${placeOf(other.at)} ${other.changes ? "changes" : "reads"} ${name} while the file loads, and the move would change what runs first. Make it a function first`;
  }
  return undefined;
}
