import { count, memoizeWeak, some } from "@rie/model";
import { languageOf, languageTitles, traitsOf } from "./language-of.ts";
import type { Layout } from "./layout.ts";

/** Any repository has some scripts, SQL or native glue. Below these shares, they are not what it is about. */
const mostForeignPerSource = 4;
const leastShareByName = 0.25;

/** Says so, when much of a repository is in languages of which RIE knows little. No search there is exhaustive. */
export const unseenCodeNotes = memoizeWeak(({ sources, foreign }: Layout): string[] => {
  const byName = sources.filter((file) => traitsOf(file).matchesByName);
  const others = foreign.filter((file) => !languageOf(file));
  const unparsed = sources.length === 0 ? foreign : others;
  return [
    ...(unparsed.length > sources.length * mostForeignPerSource
      ? [`${count(unparsed.length, "file")} not parsed: only search, explore and read see them (${some(unparsed, 1)}).`]
      : []),
    ...(byName.length > sources.length * leastShareByName ? byNameNotes(byName) : []),
  ];
});

/** The limit of every answer about some files, if they are in such languages. */
export function byNameNotes(files: readonly string[]): string[] {
  const titles = languageTitles(files.filter((file) => traitsOf(file).matchesByName));
  return titles ? [`In ${titles}, uses are matched by name, and files may use each other without an import edge.`] : [];
}
