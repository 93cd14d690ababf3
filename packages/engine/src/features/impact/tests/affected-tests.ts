import { isInTestFolder, isTestCode } from "@rie/files";
import { runnersOf } from "@rie/frameworks/tests";
import { type Index, inSameFamily, traitsOf, unparsedBulk } from "@rie/indexer";
import { factsOf } from "@rie/indexer/links";
import { ancestorsOf, count, directoryOf, isInside, some } from "@rie/model";
import { type FileHits, rankFiles } from "../affected-files.ts";
import { isFixtureFile, isRunnerConfig } from "../file-kinds.ts";
import { chainOf, type Hit } from "../hit.ts";
import { dependentsFinder, homeOf, homesOf } from "../packages.ts";
import type { ReachedRoute } from "../reached-routes.ts";
import { mayRun } from "../unseen-steps.ts";
import { blackBoxTests } from "./black-box-tests.ts";
import { affectedDoctests } from "./doctests.ts";
import { isInlineTest } from "./inline-tests.ts";
import { routeTests } from "./route-tests.ts";
import { testsOf } from "./test-files.ts";
import type { Unbounded } from "./unbounded.ts";

export interface AffectedTest {
  readonly file: string;
  /** `unknown` where nothing tells. */
  readonly runner: string;
  readonly reason: string;
  readonly depth: number;
  readonly resolution: "resolved" | "ambiguous";
}

/** Every test that could fail: first those that a chain leads to, then those that cannot be ruled out. */
export function affectedTests(
  index: Index,
  hits: readonly Hit[],
  unbounded: readonly Unbounded[],
  routes: readonly ReachedRoute[],
): { tests: AffectedTest[]; notes: string[] } {
  const all = testsOf(index);
  const facts = factsOf(index);
  const isRun = (hit: Hit): boolean => {
    const { file, symbol } = hit.code;
    if (!all.has(file)) return false;
    return (
      !hasTestSymbols(file) || index.hasRole(file, "test") || (symbol !== undefined && isInlineTest(index, symbol))
    );
  };
  const isChanged = ({ first }: FileHits): number => Number(first.depth === 0);
  const chained = rankFiles(hits.filter(isRun)).sort((a, b) => isChanged(b) - isChanged(a));
  const tests = new Map(chained.map((found) => [found.file, toTest(index, found)]));
  const add = (file: string, reason: string, depth: number): void => {
    if (!tests.has(file)) tests.set(file, { file, reason, depth: depth + 1, resolution: "ambiguous" });
  };

  for (const { file, reason, depth } of routeTests(index, all, routes)) add(file, reason, depth);

  const withDependents = dependentsFinder(index);
  const scopes = new Map<string, string[]>();
  const widening = unbounded.filter(({ file, why, depth, runner, home = homeOf(index, file) }) => {
    // A runner's config or a file of fixtures among its own tests is for those alone.
    const folder = directoryOf(file);
    const isLocal = isFixtureFile(file) || (depth > 0 && isRunnerConfig(file));
    const own = isLocal && folder !== home ? [...all].filter((test) => isInside(test, folder)) : [];
    for (const test of own) add(test, `${file} ${why}`, depth);
    if (own.length > 0) return false;
    const key = `${depth === 0} ${home} ${runner}`;
    if (!scopes.has(key)) {
      const mayLoad = (test: string): boolean =>
        !runner || runnersOf(facts, test).some((one) => one === runner || one === "unknown");
      scopes.set(key, testsAround(index, home, depth === 0, withDependents).filter(mayLoad));
      for (const test of scopes.get(key) ?? []) add(test, `${file} ${why}`, depth);
    }
    return depth === 0 || scopes.get(key)?.length !== 0;
  });

  // These languages' own packages are not known, so their tests may lie in any.
  const byName = unbounded.filter(({ file }) => traitsOf(file).matchesByName);
  for (const test of byName.length > 0 ? all : []) {
    const cause = traitsOf(test).matchesByName && byName.find(({ file }) => inSameFamily(test, file));
    if (cause) add(test, `${cause.file} ${cause.why}`, cause.depth);
  }

  // Where nothing is parsed, only its path tells a test.
  const unparsed = unparsedBulk(index.layout);
  const blind = unbounded.find(({ file }) => unparsed.has(file));
  const guessed = blind ? [...unparsed].filter(isTestCode) : [];
  for (const test of guessed) add(test, `${blind?.file} is in a language that RIE does not parse`, 0);

  const reached = [...hits.filter((hit) => mayRun(index, hit)).map(({ code }) => code), ...unbounded]
    .map(({ file }) => file)
    .filter((file) => !isInTestFolder(file) && (hasTestSymbols(file) || !all.has(file)));
  const homes = withDependents(reached.map((file) => homeOf(index, file)));
  for (const { file, reason } of blackBoxTests(index, all, homes)) add(file, reason, 0);
  for (const file of affectedDoctests(index, hits, unbounded)) add(file, "has examples that run as tests", 0);
  return {
    tests: [...tests.values()].map((test) => ({ ...test, runner: runnersOf(facts, test.file)[0] })),
    notes: notesOn(widening, all.size + guessed.length),
  };
}

function hasTestSymbols(file: string): boolean {
  return traitsOf(file).inlineTests?.areSymbols === true;
}

/** Those of a package, of the packages inside it, and of all that depend on them. */
function testsAround(
  index: Index,
  home: string,
  isChanged: boolean,
  withDependents: (homes: Iterable<string>) => Set<string>,
): string[] {
  const homes = withDependents([...homesOf(index)].filter((other) => isInside(other, home)));
  const inHomes = (): string[] => [...testsOf(index)].filter((file) => homes.has(homeOf(index, file)));
  // A package among fixtures, or one without tests, may be tested from the package around it.
  if (isChanged && (isInTestFolder(`${home}/`) || inHomes().length === 0))
    for (const above of ancestorsOf(home)) homes.add(above);
  return inHomes();
}

function notesOn(causes: readonly Unbounded[], known: number): string[] {
  const [first, ...others] = new Map(causes.map((cause) => [cause.file, cause])).values();
  if (!first) return [];
  const outcome =
    known === 0
      ? "and RIE recognises no test file here. Run all tests"
      : `so every test of its package and of that package's dependents${first.runner ? ` that ${first.runner} may run` : ""} is selected`;
  const rest = `The same holds for ${count(others.length, "more file")} (${some(others.map(({ file }) => file))}).`;
  return [`${first.file} ${first.why}, ${outcome}.${others.length > 0 ? ` ${rest}` : ""}`];
}

function toTest(index: Index, { file, first, best }: FileHits): Omit<AffectedTest, "runner"> {
  const resolution = first.certain ? "resolved" : "ambiguous";
  return first.depth === 0
    ? { file, reason: "changed itself, or imports what did", depth: 0, resolution }
    : { file, reason: chainOf(index, best), depth: best.depth, resolution };
}
