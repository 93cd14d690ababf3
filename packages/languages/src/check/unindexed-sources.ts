import { posix } from "node:path";
import { join, namesIn, textAt } from "@rie/files";
import { ancestorsOf, isIndexed, wordAt } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";

/** What lies among a family's files and is not in the index, such as generated code that git ignores. */
export function unindexedSources(
  { layout: { root }, records }: TreeSitterIndex,
  files: readonly string[],
): { mayDeclare(name: string): boolean } {
  let others: string[] | undefined;
  const list = (): string[] => {
    const folders = new Set(["", ...files.flatMap(ancestorsOf)]);
    const entries = [...folders].flatMap((folder) => namesIn(`${root}/${folder}`).map((name) => join(folder, name)));
    return entries.filter((entry) => {
      const record = records.get(entry);
      return !folders.has(entry) && !(record && isIndexed(record));
    });
  };
  return {
    mayDeclare(name) {
      others ??= list();
      const extensions = new Set(files.map((file) => posix.extname(file)));
      return others.some(
        (entry) =>
          posix.basename(entry).split(".")[0] === name ||
          (extensions.has(posix.extname(entry)) && wordAt(textAt(root, entry), name) !== undefined),
      );
    },
  };
}
