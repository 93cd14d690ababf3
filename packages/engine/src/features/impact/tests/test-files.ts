import { configuredTests, isExcludedTest } from "@rie/frameworks/tests";
import type { Index } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import { memoizeWeak } from "@rie/model";
import { holdsTests } from "./inline-tests.ts";

/** The files in which a runner finds tests: by its config, by their names, or by what they declare. */
export const testsOf = memoizeWeak((index: Index): ReadonlySet<string> => {
  const facts = factsOf(index);
  const isRun = (file: string): boolean =>
    configuredTests(facts).has(file) || (holdsTests(index, file) && !isExcludedTest(facts, file));
  return new Set(index.graph.files.filter(isRun));
});

/** Whether a file holds nothing but tests. */
export function isTestFile(index: Index, file: string): boolean {
  return index.hasRole(file, "test") || configuredTests(factsOf(index)).has(file);
}
