import {
  baseNameOf,
  type ChangeSet,
  directoryOf,
  type FileChange,
  type FileVersion,
  groupBy,
  trimEdit,
  wordPattern,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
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
  { unsaved, onDisk }: ChangeSet,
): Promise<string[]> {
  const { graph } = index;
  const read = await readUnsaved(unsaved);
  const reaching = changes.flatMap((change): FileVersion[] => {
    const file = change.after?.file ?? "";
    const units = [graph.has(file) ? storedUnit(index, file) : undefined, read.get(file)?.unit];
    return isInOneBody(change, onDisk === "before" ? units : units.reverse())
      ? []
      : [change.before ?? [], change.after ?? []].flat();
  });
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

/** In a language that declares its types, no other file sees such a change. */
function isInOneBody({ before, after }: FileChange, [old, now]: readonly (Unit | undefined)[]): boolean {
  if (!before || before.file !== after?.file) return false;
  const { start, end, text } = trimEdit(before.text, { start: 0, end: before.text.length, text: after.text });
  const around = (unit: Unit | undefined, last: number): Declared | undefined =>
    unit?.declarations.find((one) => isFunction(one) && one.span && one.at < start && last < one.span.end);
  const [was, is] = [around(old, end), around(now, start + text.length)];
  // A long signature is cut, and a body that comes or goes shows in the marks.
  return was?.signature?.endsWith("…") === false && was.signature === is?.signature && `${was.marks}` === `${is.marks}`;
}
