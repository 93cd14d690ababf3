import { posix } from "node:path";
import { ancestorsOf, baseNameOf, directoryOf, groupBy, memoize } from "@rie/model";
import type { Import } from "../syntax/parsed-file.ts";

/** With more files of one name, only those near the importer are tried. */
const mostNamesakes = 200;

/**
 * Finds the file that the path of an import names. The search path is in a build's settings, which are not read. So it
 * is the one file that ends so, or the nearest of several. A library's file is none.
 */
export function pathFinder(
  files: Iterable<string>,
  extension = "",
): (entry: Import, from: string) => string | undefined {
  const all = new Set(files);
  const byName = groupBy(all, baseNameOf);
  const endingIn = memoize((path: string): string[] =>
    (byName.get(baseNameOf(path)) ?? []).filter((file) => `/${file}`.endsWith(`/${path}`)).slice(0, mostNamesakes),
  );
  return ({ specifier, marks = [] }, from) => {
    const path = specifier.endsWith(extension) ? specifier : specifier + extension;
    const beside = posix.join(directoryOf(from) || ".", path);
    if (!marks.includes("anywhere") && all.has(beside)) return beside;
    if (marks.includes("relative")) return undefined;
    const tail = posix.normalize(path).replace(/^\//, "");
    const rootOf = (file: string): string => file.slice(0, -tail.length);
    // `<time.h>` and `require "json"` are a library's, whatever a folder of the repository holds.
    const isOffered = (file: string): boolean =>
      /(?:^|(?:^|\/)(?:include|inc|lib|tests?|spec)\/)$/.test(rootOf(file)) || tail.includes("/");
    const found = endingIn(tail).filter((file) => file !== from && (marks.includes("near") || isOffered(file)));
    if (found.length < 2) return found[0];
    const nearest = ancestorsOf(from)
      .map((folder) => found.filter((file) => folder === "" || file.startsWith(`${folder}/`)))
      .find(({ length }) => length > 0);
    return nearest?.length === 1 ? nearest[0] : undefined;
  };
}
