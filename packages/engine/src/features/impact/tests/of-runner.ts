import { runnersOf } from "@rie/frameworks/tests";
import type { Index } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import { count, some } from "@rie/model";
import type { AffectedTest } from "./affected-tests.ts";

interface Selection {
  readonly tests: AffectedTest[];
  readonly notes: string[];
}

/** The tests that one runner may run. A note names the other runners, so that a short list is not taken for all. */
export function ofRunner(index: Index, { tests, notes }: Selection, runner: string): Selection {
  const isOwn = ({ file }: AffectedTest): boolean => runnersOf(factsOf(index), file).includes(runner);
  const others = tests.filter((test) => !isOwn(test));
  const note = `Other runners have ${count(others.length, "affected test")} (${some([...new Set(others.map((test) => test.runner))])}).`;
  return { tests: tests.filter(isOwn), notes: others.length > 0 ? [...notes, note] : notes };
}
