import { isInside, isSourceImport, memoizeWeak } from "@rie/model";
import type { Facts } from "../plugin.ts";
import type { Suite } from "./suite.ts";
import { suitesOf, takers } from "./suites.ts";

/** The names of what may run a test file, the likeliest first, or `unknown`. */
export function runnersOf(facts: Facts, file: string): [string, ...string[]] {
  if (file.endsWith(".py")) return pythonRunners(facts);
  if (/\.(?:cs|c|cc|cpp|cxx|php|rb|scala)$/.test(file)) return ["unknown"];
  const sure = languages.find(([pattern]) => pattern.test(file))?.[1] ?? namedRunner(facts, file);
  if (sure) return [sure];
  const taking = takers(facts, file);
  const mayTake = (suite: Suite): boolean =>
    isInside(file, suite.folder) && !suite.excludes(file) && suite.includes(file) === undefined;
  // A browser's test takes `test` from a library or from a file of fixtures, and never from a global.
  const rank = ({ runner, config }: Suite): number =>
    2 * Number(runner === "playwright") + Number(config.endsWith("package.json"));
  const suites = [...taking, ...suitesOf(facts).filter(mayTake)].sort(
    (a, b) => rank(a) - rank(b) || b.folder.length - a.folder.length,
  );
  const [first = "unknown", ...rest] = new Set([
    ...suites.map(({ runner }) => runner),
    ...unread.filter((name) => facts.dependencies.has(name)),
  ]);
  return [first, ...rest];
}

const languages: readonly (readonly [RegExp, string])[] = [
  [/\.go$/, "go"],
  [/\.rs$/, "cargo"],
  [/\.(?:java|kts?)$/, "junit"],
  [/\.cy\.\w+$|(?:^|\/)cypress\//, "cypress"],
];

const libraries: readonly (readonly [RegExp, string])[] = [
  [/^vitest$/, "vitest"],
  [/^@jest\/globals$/, "jest"],
  [/^@playwright\/(?:test|experimental-ct)|^playwright\/test$/, "playwright"],
  [/^mocha$/, "mocha"],
  [/^node:test$/, "node"],
  [/^bun:test$/, "bun"],
  [/^ava$/, "ava"],
];

/** The runners whose configs are not read. */
const unread = ["karma", "jasmine"];

export const runnerNames: readonly string[] = [
  ...[...libraries, ...languages].map(([, name]) => name),
  ...[...unread, "deno", "pytest", "unittest", "django", "unknown"],
];

/** By what the file imports, or what it takes its `test` from. */
export function namedRunner({ graph, text }: Facts, file: string): string | undefined {
  if (/\bDeno\.test\b/.test(text(file) ?? "")) return "deno";
  if (/\bimport\.meta\.vitest\b/.test(text(file) ?? "")) return "vitest";
  const files = new Set([file]);
  for (const one of files) {
    const imports = graph.importsOf(one);
    const runner = libraries.find(([name]) => imports.some(({ specifier }) => name.test(specifier)))?.[1];
    if (runner) return runner;
    for (const { names, target } of imports.filter(isSourceImport)) if (names.includes("test")) files.add(target.file);
  }
  return undefined;
}

/** pytest runs the others' tests too. */
const pythonRunners = memoizeWeak(({ dependencies, files, text }: Facts): [string, ...string[]] => {
  const settings = /(?:^|\/)(?:pyproject\.toml|setup\.cfg|tox\.ini|[\w-]*requirements[\w/-]*\.txt)$/;
  const namesPytest = (file: string): boolean =>
    /(?:^|\/)(?:conftest\.py|\.?pytest\.(?:ini|toml))$/.test(file) ||
    (settings.test(file) && /\bpytest\b/.test(text(file) ?? ""));
  if (dependencies.has("pytest") || files.some(namesPytest)) return ["pytest"];
  if (dependencies.has("django")) return ["django", "pytest"];
  return dependencies.has("unittest") ? ["unittest", "pytest"] : ["pytest"];
});
