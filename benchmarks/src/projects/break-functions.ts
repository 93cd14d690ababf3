import { isMiss } from "@rie/engine";
import { withRepository } from "../tools/with-repository.ts";
import { failingTestsIn } from "./judge-output.ts";
import { seededThrows } from "./seeding.ts";
import { type Failure, languageOf, type Sample } from "./trial.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** Of test files, summed over the broken functions. */
export interface TestCounts {
  readonly all: number;
  readonly selected: number;
  readonly failing: number;
  /** One for each failing file that was not selected. */
  readonly failures: Failure[];
}

/** Makes seeded functions throw, and compares the tests that RIE selects with those that fail in a full run. */
export async function breakFunctions(copy: WorkingCopy, sample: Sample): Promise<TestCounts> {
  const application = copy.application.name;
  const tests = [...copy.tests.keys()];
  const counts = { all: 0, selected: 0, failing: 0, failures: [] as Failure[] };
  for (const { symbol, throwing } of seededThrows(copy.sources, sample)) {
    copy.insert([throwing]);
    const impact = await withRepository(copy.root, (repository) =>
      repository.call("analyze_impact", { since: "HEAD", limit: 0 }),
    );
    if (isMiss(impact)) throw new Error(`RIE does not find the change to ${symbol}.`);
    const selected = tests.filter((test) => impact.tests.some(({ file }) => file === test));
    const { passed, output } = copy.run("tests");
    const failing = passed ? [] : failingTestsIn(output, tests);
    const missed = failing.filter((test) => !selected.includes(test));
    const told = `${selected.length} selected, ${failing.length} failing, ${missed.length} missed`;
    console.error(`projects: ${application}, ${symbol} throws: ${told}`);
    counts.all += tests.length;
    counts.selected += selected.length;
    counts.failing += failing.length;
    const fault = selected.length === 0 ? "No test is selected, yet one fails" : "The selection lacks a failing test";
    const cause = `${fault}, for a function in ${languageOf(throwing.file)}`;
    counts.failures.push(...missed.map((test) => ({ cause, application, example: `${test} → ${symbol}` })));
    copy.reset();
  }
  return counts;
}
