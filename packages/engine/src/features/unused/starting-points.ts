import type { Index } from "@rie/indexer";
import { familyOf } from "@rie/languages";
import { count, directoryOf, isSourceFile, isSourceImport, some } from "@rie/model";
import { publicFiles, startedFiles } from "../../roles/entry-points.ts";
import { isTestFile } from "../../roles/test-files.ts";
import { namedInConfigs } from "./named-in-configs.ts";

/** The files that count as used whether or not anything imports them, and a note that says which they are. */
export function startingPoints(index: Index, named: readonly string[]): { entries: Set<string>; note: string } {
  const { graph } = index;
  const offered = publicFiles(index);
  const declared = new Set([
    ...offered,
    ...startedFiles(index, offered),
    ...besideOpenIndexes(index),
    ...namedInConfigs(index),
    ...named,
  ]);
  const tests = graph.files.filter((file) => isTestFile(index, file));
  // With nothing to go by, a file that imports others and that none imports is taken to be where a program starts.
  const covered = new Set([...declared].map(familyOf));
  const guessed = graph.files.filter(
    (file) =>
      !covered.has(familyOf(file)) &&
      graph.importersOf(file).length === 0 &&
      graph.importsOf(file).some(isSourceImport),
  );
  const starts = [...declared, ...guessed];
  const basis =
    declared.size > 0
      ? `${count(starts.length, "entry point")} (${some(starts)})`
      : `${count(starts.length, "file")} that nothing imports, as no entry point is declared,`;
  return {
    entries: new Set([...starts, ...tests]),
    note: `The search started from ${basis} and ${count(tests.length, "test")}. Name any other file that is loaded by its path as an entry.`,
  };
}

/** Beside the index of a package without `exports`, a file is meant to be imported by its name, as `package/node`. */
function besideOpenIndexes({ graph, layout }: Index): string[] {
  const inRoots = graph.files.filter((file) => isSourceFile(file) && layout.openPackages.includes(directoryOf(file)));
  const homes = new Set(inRoots.filter((file) => /(?:^|\/)index\.\w+$/.test(file)).map(directoryOf));
  return inRoots.filter((file) => homes.has(directoryOf(file)));
}
