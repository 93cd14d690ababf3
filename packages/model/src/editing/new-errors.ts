import type { Diagnostic } from "../diagnostic.ts";
import { groupBy } from "../group-by.ts";
import type { FileChange } from "./change-set.ts";
import { mapOffset } from "./text-edit.ts";

/**
 * The errors of `now` that are not among `old`. Each old error excuses one: the one with its code at the place that
 * its text has moved to, or, if that text was rewritten, one in the same file that also has its message. Code that
 * has moved to another file brings its errors along.
 */
export function newErrors(
  old: readonly Diagnostic[],
  now: readonly Diagnostic[],
  changes: readonly FileChange[],
): Diagnostic[] {
  const changeOf = new Map(changes.map((change) => [change.before?.file, change]));
  const left = groupBy(now, ({ file }) => file);
  const excuse = (file: string, matches: (error: Diagnostic) => boolean): boolean => {
    const errors: Diagnostic[] = left.get(file) ?? [];
    const index = errors.findIndex(matches);
    return index >= 0 && errors.splice(index, 1).length > 0;
  };
  const moved = old.flatMap((error) => {
    const change = changeOf.get(error.file);
    if (change && !change.after) return [];
    const place = error.start < 0 ? { offset: -1, exact: false } : mapOffset(error.start, change?.edits ?? []);
    return [{ error, file: change?.after?.file ?? error.file, ...place }];
  });
  type Moved = (typeof moved)[number];
  const inPlace = ({ error, offset }: Moved, other: Diagnostic): boolean =>
    other.code === error.code && other.start === offset;
  const worded = ({ error }: Moved, other: Diagnostic): boolean =>
    other.code === error.code && other.message === error.message;
  const rules = [
    (one: Moved, other: Diagnostic): boolean => inPlace(one, other) && worded(one, other),
    (one: Moved, other: Diagnostic): boolean => one.offset >= 0 && inPlace(one, other),
    (one: Moved, other: Diagnostic): boolean => !one.exact && worded(one, other),
  ];
  let unmatched = moved;
  for (const rule of rules) unmatched = unmatched.filter((one) => !excuse(one.file, (other) => rule(one, other)));
  for (const { after, takesFrom = [] } of changes) {
    // The error of an import comes along and stays too, and a message may spell a path from its file.
    const plain = ({ message }: Diagnostic): string => message.replace(/(?<=["'])\.[^"']*\//g, "");
    const brought = old
      .filter(({ file }) => takesFrom.includes(file))
      .filter(
        (error) => !excuse(after?.file ?? "", (other) => other.code === error.code && plain(other) === plain(error)),
      );
    for (const { code, start, end } of brought.filter((error) => unmatched.some((one) => one.error === error)))
      excuse(after?.file ?? "", (other) => other.code === code && other.end - other.start === end - start);
  }
  const unexcused = new Set([...left.values()].flat());
  return now.filter((error) => unexcused.has(error));
}
