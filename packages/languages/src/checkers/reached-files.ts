import {
  baseNameOf,
  type ChangeSet,
  directoryOf,
  type FileChange,
  type FileVersion,
  groupBy,
  type Side,
  trimEdit,
  wordPattern,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { declarationsAt, editedRanges } from "../check/edited-code.ts";
import { readUnsaved } from "../check/unsaved-family.ts";
import { storedUnit } from "../indexing/units.ts";
import type { Declared, Unit } from "../resolve/unit.ts";
import { isFunction } from "../resolve/value.ts";
import type { View } from "./checker.ts";

/** The files of `view` whose errors some changes to its language can alter. */
export async function reachedFiles(
  index: TreeSitterIndex,
  view: View,
  changes: readonly FileChange[],
  changeSet: ChangeSet,
): Promise<string[]> {
  const { graph } = index;
  const reaching = (await reachingChanges(index, changes, changeSet)).flatMap(({ change }): FileVersion[] =>
    [change.before ?? [], change.after ?? []].flat(),
  );
  if (reaching.length === 0) return view.changed.filter((file) => view.files.has(file));

  // The graph is that of one side, and lacks the imports of what only the other has. Those spell a file's or its folder's name.
  const stems = reaching.flatMap(({ file }) => [baseNameOf(file).replace(/\.\w+$/, ""), baseNameOf(directoryOf(file))]);
  const files = [...view.files.keys()];
  if (stems.includes("")) return files;
  const words = new RegExp(wordPattern([...new Set(stems)]));
  const spelling = files.filter((file) => words.test(view.textOf(file)));
  // The files of a folder may share a package, and add to each other's types.
  const byFolder = groupBy(files, directoryOf);
  const folders = new Set([...view.changed, ...spelling].map(directoryOf));
  const usersOf = (file: string): string[] => (graph.has(file) ? graph.importersOf(file).map(({ from }) => from) : []);
  for (const { file } of reaching) for (const user of usersOf(file)) folders.add(directoryOf(user));
  for (const folder of folders)
    for (const user of byFolder.get(folder)?.flatMap(usersOf) ?? []) folders.add(directoryOf(user));
  return files.filter((file) => folders.has(directoryOf(file)));
}

/** Those of some files that spell a name whose declaration the changes touch. */
export async function usersAmong(
  index: TreeSitterIndex,
  view: View,
  files: readonly string[],
  changes: readonly FileChange[],
  changeSet: ChangeSet,
): Promise<string[]> {
  if (files.length === 0) return [];
  const names = (await reachingChanges(index, changes, changeSet)).flatMap(({ change, old, now }) =>
    [
      ...(old ? declarationsAt(old, editedRanges(change, "before")) : []),
      ...(now ? declarationsAt(now, editedRanges(change, "after")) : []),
    ].map(({ name }) => name),
  );
  const words = new RegExp(wordPattern([...new Set(names)]));
  return names.length === 0 ? [] : files.filter((file) => words.test(view.textOf(file)));
}

/** The changes that other files can see, each with its file's outline on both sides. */
export async function reachingChanges(
  index: TreeSitterIndex,
  changes: readonly FileChange[],
  { unsaved, onDisk }: ChangeSet,
) {
  const read = await readUnsaved(unsaved);
  const unitOf = (side: Side, version: FileVersion | undefined): Unit | undefined => {
    if (!version || side !== onDisk) return version && read.get(version.file)?.unit;
    return index.graph.has(version.file) ? storedUnit(index, version.file) : undefined;
  };
  return changes
    .map((change) => ({ change, old: unitOf("before", change.before), now: unitOf("after", change.after) }))
    .filter(({ change, old, now }) => !isInOneBody(change, old, now));
}

/** In a language that declares its types, no other file sees such a change. */
function isInOneBody({ before, after }: FileChange, old: Unit | undefined, now: Unit | undefined): boolean {
  if (!before || before.file !== after?.file) return false;
  const { start, end, text } = trimEdit(before.text, { start: 0, end: before.text.length, text: after.text });
  const around = (unit: Unit | undefined, last: number): Declared | undefined =>
    unit?.declarations.find((one) => isFunction(one) && one.span && one.at < start && last < one.span.end);
  const [was, is] = [around(old, end), around(now, start + text.length)];
  // A long signature is cut, and a body that comes or goes shows in the marks.
  return was?.signature?.endsWith("…") === false && was.signature === is?.signature && `${was.marks}` === `${is.marks}`;
}
