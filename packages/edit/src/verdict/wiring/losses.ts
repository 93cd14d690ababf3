import { type Decorator, decoratorsIn, offeredNames } from "@rie/frameworks/links";
import { backendOf } from "@rie/indexer";
import type { ChangeSet, FileChange, FileVersion } from "@rie/model";

/** What some changes take away that a tool may have loaded without an import. */
export interface Losses {
  /** The paths where no file is left, each with the place that its file has gone to. */
  readonly vacated: ReadonlyMap<string, string | undefined>;
  /** By a file's path after the changes. */
  readonly names: ReadonlyMap<string, ReadonlySet<string>>;
  /** Those of which fewer are left in all. */
  readonly decorators: readonly (Decorator & { readonly change: FileChange })[];
}

/** It reads only the changed texts, so that most verdicts need no plugin. Nothing, if nothing is lost. */
export function lossesOf({ changes, gone = [] }: ChangeSet): Losses | undefined {
  const filled = new Set(changes.map(({ after }) => after?.file));
  const vacated = new Map<string, string | undefined>(gone.map((file) => [file, undefined]));
  const names = new Map<string, Set<string>>();
  for (const { before, after } of changes) {
    if (before && !filled.has(before.file)) vacated.set(before.file, after?.file);
    if (!before || !after || !backendOf(after.file)) continue;
    const kept = offeredNames(after.file, after.text);
    const lost = [...offeredNames(before.file, before.text)].filter((name) => !kept.has(name));
    if (lost.length > 0 && !kept.has("*")) names.set(after.file, new Set(lost));
  }
  const decorators = lostDecorators(changes);
  return vacated.size + names.size + decorators.length > 0 ? { vacated, names, decorators } : undefined;
}

function lostDecorators(changes: readonly FileChange[]): Losses["decorators"] {
  const of = (version: FileVersion | undefined): Decorator[] =>
    version && backendOf(version.file) ? decoratorsIn(version.text) : [];
  const added = changes.flatMap(({ after }) => of(after));
  const take = (isSame: (one: Decorator) => boolean): boolean => {
    const at = added.findIndex(isSame);
    return at >= 0 && added.splice(at, 1).length > 0;
  };
  // One with other arguments, or on another router, takes the place of an old one.
  const last = (name: string): string => name.slice(name.lastIndexOf(".") + 1);
  return changes
    .flatMap((change) => of(change.before).map((decorator) => ({ ...decorator, change })))
    .filter(({ text }) => !take((one) => one.text === text))
    .filter(({ name }) => !take((one) => last(one.name) === last(name)));
}
