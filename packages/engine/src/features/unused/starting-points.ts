import { type Index, inSameFamily } from "@rie/indexer";
import { entriesOf, linksOf } from "@rie/indexer/links";
import { count, isSourceImport, some } from "@rie/model";

/** The files that count as used whether or not anything imports them, and a note that says which they are. */
export function startingPoints(index: Index, named: readonly string[]): { entries: Set<string>; note: string } {
  const { graph } = index;
  const declared = new Set([
    ...index.filesWith("offered"),
    ...index.filesWith("started", "incidental"),
    ...entriesOf(index).flatMap(({ file, key }) => (key === undefined ? file : [])),
    ...linksOf(index).all.flatMap(({ to }) => (graph.has(to) ? to : [])),
    ...named,
  ]);
  const tests = index.filesWith("test");
  // With nothing to go by, a file that imports others and that none imports is taken to be where a program starts.
  const known = [...declared];
  const guessed = graph.files.filter(
    (file) =>
      graph.importersOf(file).length === 0 &&
      graph.importsOf(file).some(isSourceImport) &&
      !known.some((entry) => inSameFamily(entry, file)),
  );
  const starts = [...declared, ...guessed];
  const basis =
    declared.size > 0
      ? `${count(starts.length, "entry point")} (${some(starts)})`
      : `${count(starts.length, "file")} that nothing imports, as no entry point is declared,`;
  return {
    entries: new Set([...starts, ...tests]),
    note: `The search started from ${basis} and ${count(tests.size, "test")}. Name any other file that is loaded by its path as an entry.`,
  };
}
