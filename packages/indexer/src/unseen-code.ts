import { count, memoizeWeak, some } from "@rie/model";
import { languageOf, languageTitles, traitsOf } from "./language-of.ts";
import type { Layout } from "./layout.ts";

/** Any repository has some scripts, SQL or native glue. Below these shares, they are not what it is about. */
const mostForeignPerSource = 4;
const leastShareByName = 0.25;
const schema = /\.(?:sql|graphql|proto)$/i;

/** Says so, when much of a repository is in languages of which RIE knows little. No search there is exhaustive. */
export const unseenCodeNotes = memoizeWeak((layout: Layout): string[] => {
  const byName = layout.sources.filter((file) => traitsOf(file).matchesByName);
  const unparsed = [...unparsedBulk(layout)];
  const seen = `not parsed: only search, explore and read see them (${some(unparsed, 1)}).`;
  return [
    ...(unparsed.length > 0 ? [`${count(unparsed.length, "file")} ${seen}`] : []),
    ...(byName.length > layout.sources.length * leastShareByName ? [byNameNote(byName)] : []),
  ];
});

/** The files that no parser reads, where they are most of a repository's own code. Otherwise none. */
export const unparsedBulk = memoizeWeak(({ sources, foreign }: Layout): ReadonlySet<string> => {
  const own = sources.length === 0 ? foreign : foreign.filter((file) => !languageOf(file) && !schema.test(file));
  return new Set(own.length > sources.length * mostForeignPerSource ? own : []);
});

/** The limit of every answer about a file in such a language. It is worded as the repository's note, so it is said once. */
export function byNameNotes({ sources }: Layout, file: string): string[] {
  return traitsOf(file).matchesByName ? [byNameNote(sources)] : [];
}

function byNameNote(files: readonly string[]): string {
  const titles = languageTitles(files.filter((file) => traitsOf(file).matchesByName));
  return `In ${titles}, uses are matched by name, and files may use each other without an import edge.`;
}
