import type { Declared } from "../../resolve/unit.ts";

/** The place of a use that runs once the whole scope has. */
export const afterwards = Number.MAX_SAFE_INTEGER;

/**
 * The bindings of a name that may hold at a place: the last one that has surely run, those after it that may have,
 * and those that a loop carries round or another scope makes.
 */
export function reaching(all: readonly Declared[], at: number): readonly Declared[] {
  const isStray = ({ marks }: Declared): boolean => marks?.includes("elsewhere") ?? false;
  const sure = all.findLast((one) => !isStray(one) && (one.from ?? 0) <= at && at <= (one.until ?? afterwards));
  const since = sure?.from ?? 0;
  return all.filter((one) => {
    const { from = 0, loops = [] } = one;
    if (one === sure || isStray(one)) return true;
    return from <= at
      ? from > since
      : loops.some((start) => since <= start && start <= at && !sure?.loops?.includes(start));
  });
}
