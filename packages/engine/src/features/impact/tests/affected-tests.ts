import { isInTestFolder } from "@rie/files";
import { type Index, traitsOf } from "@rie/indexer";
import { ancestorsOf, count, directoryOf, isInside, memoizeWeak, some } from "@rie/model";
import { type FileHits, rankFiles } from "../affected-files.ts";
import { isRunnerConfig } from "../file-kinds.ts";
import { chainOf, type Hit } from "../hit.ts";
import { dependentsFinder, homeOf, homesOf } from "../packages.ts";
import type { ReachedRoute } from "../reached-routes.ts";
import { mayRun } from "../unseen-steps.ts";
import { blackBoxTests } from "./black-box-tests.ts";
import { holdsTests, isInlineTest } from "./inline-tests.ts";
import { routeTests } from "./route-tests.ts";
import type { Unbounded } from "./unbounded.ts";

export interface AffectedTest {
  readonly file: string;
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
  const isRun = (hit: Hit): boolean => {
    const { file, symbol } = hit.code;
    if (!all.has(file)) return false;
    return (
      !hasTestSymbols(file) || index.hasRole(file, "test") || (symbol !== undefined && isInlineTest(index, symbol))
    );
  };
  const chained = rankFiles(hits.filter(isRun)).map(toTest);
  const tests = new Map(chained.sort((a, b) => a.depth - b.depth).map((test) => [test.file, test]));
  const add = (file: string, reason: string, depth: number): void => {
    if (!tests.has(file)) tests.set(file, { file, reason, depth: depth + 1, resolution: "ambiguous" });
  };

  for (const { file, reason, depth } of routeTests(index, all, routes)) add(file, reason, depth);

  const withDependents = dependentsFinder(index);
  const scopes = new Map<string, string[]>();
  const widening = unbounded.filter(({ file, why, depth, home = homeOf(index, file) }) => {
    // A runner's config among its own tests is for those alone.
    const folder = directoryOf(file);
    const own =
      depth > 0 && isRunnerConfig(file) && folder !== home ? [...all].filter((test) => isInside(test, folder)) : [];
    for (const test of own) add(test, `${file} ${why}`, depth);
    if (own.length > 0) return false;
    const key = `${depth === 0} ${home}`;
    if (!scopes.has(key)) {
      scopes.set(key, testsAround(index, home, depth === 0, withDependents));
      for (const test of scopes.get(key) ?? []) add(test, `${file} ${why}`, depth);
    }
    return depth === 0 || scopes.get(key)?.length !== 0;
  });

  const reached = [...hits.filter((hit) => mayRun(index, hit)).map(({ code }) => code), ...unbounded]
    .map(({ file }) => file)
    .filter((file) => !isInTestFolder(file) && (hasTestSymbols(file) || !all.has(file)));
  const homes = withDependents(reached.map((file) => homeOf(index, file)));
  for (const { file, reason } of blackBoxTests(index, all, homes)) add(file, reason, 0);
  return { tests: [...tests.values()], notes: notesOn(widening, all.size) };
}

function hasTestSymbols(file: string): boolean {
  return traitsOf(file).inlineTests?.areSymbols === true;
}

const testsOf = memoizeWeak(
  (index: Index): ReadonlySet<string> => new Set(index.graph.files.filter((file) => holdsTests(index, file))),
);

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
      : "so every test of its package and of that package's dependents is selected";
  const rest = `The same holds for ${count(others.length, "more file")} (${some(others.map(({ file }) => file))}).`;
  return [`${first.file} ${first.why}, ${outcome}.${others.length > 0 ? ` ${rest}` : ""}`];
}

function toTest({ file, first, best }: FileHits): AffectedTest {
  const resolution = first.certain ? "resolved" : "ambiguous";
  return first.depth === 0
    ? { file, reason: "changed itself, or imports what did", depth: 0, resolution }
    : { file, reason: chainOf(best), depth: best.depth, resolution };
}
