import { groupBy, memoizeWeak, toSlashes } from "@rie/model";
import type { Corpus } from "../corpus/corpus.ts";

/** A file of such a name stands for its folder. */
const folderFile = /\/(?:index|mod|__init__)$/;
/** A path that fits more files names none. */
const mostFiles = 3;
/** No module lies deeper, so a longer dotted name is data. */
const mostNames = 30;

/** A file's path as an import spells it. */
export function moduleOf(file: string): string {
  return file.replace(/(?:\.d)?\.\w+$/, "").replace(folderFile, "");
}

/** What a file is called: its name without the ending, or that of the folder which it stands for. */
export function stemOf(file: string): string {
  const module = moduleOf(file);
  return module.slice(module.lastIndexOf("/") + 1);
}

const filesByStem = memoizeWeak((corpus: Corpus) => groupBy(corpus.versions.keys(), stemOf));

/** The files that a path or a dotted name means. It may come from another machine, so its end must fit and not its start. */
export function filesAt(corpus: Corpus, written: string): string[] {
  const path = toSlashes(written);
  const ending = path.slice(path.lastIndexOf("."));
  const asPath = bestFits(corpus, moduleOf(path).split("/"), (file) => file.endsWith(ending));
  // A library's file may have the name of one of ours, and then its folder differs.
  const isOurs = (file: string): boolean =>
    asPath.parts > 1 ||
    !path.includes("/") ||
    (`/${path}`.endsWith(`/${file}`) && !/(?:node_modules|-packages)\//.test(path));
  if (asPath.files.length > 0 || path.includes("/")) return asPath.files.filter(isOurs);
  const names = path.split(".", mostNames);
  for (let length = names.length; length > 1; length--) {
    const { files, parts } = bestFits(corpus, names.slice(0, length), () => true);
    if (parts > 1) return files;
  }
  return [];
}

function bestFits(
  corpus: Corpus,
  wanted: readonly string[],
  mayBe: (file: string) => boolean,
): { files: string[]; parts: number } {
  const byParts = groupBy(
    filesByStem(corpus)
      .get(wanted.at(-1) ?? "")
      ?.filter(mayBe) ?? [],
    (file) => {
      const own = moduleOf(file).split("/");
      let parts = 1;
      while (parts < own.length && own.at(-1 - parts) === wanted.at(-1 - parts)) parts++;
      return parts;
    },
  );
  const parts = Math.max(0, ...byParts.keys());
  const files = byParts.get(parts) ?? [];
  return { files: files.length > mostFiles ? [] : files, parts };
}
