import { directoryOf, isInside } from "@rie/model";
import { itemsOf, pathFrom, rootMark, stringsAt, type Value, valuesAt } from "../evaluator/value.ts";
import { folderAt, globIn, type Matcher, matcherOf, never, regexpOf, type Suite, script } from "./suite.ts";

const setUpKeys = `setupFiles setupFilesAfterEnv globalSetup globalTeardown testEnvironment snapshotSerializers
  snapshotResolver resolver runner testRunner testSequencer preset`.split(/\s+/);

export function jestSuites(config: string, value: Value): Suite[] {
  const own = suiteOf(config, value, directoryOf(config));
  const projects = itemsOf(valuesAt(value, "projects"));
  const inline = projects.filter((project) => project.kind === "object");
  const onlyDelegates = inline.length > 0 && inline.length === projects.length;
  return [onlyDelegates ? { ...own, includes: never } : own, ...inline.map((one) => suiteOf(config, one, own.folder))];
}

function suiteOf(config: string, value: Value, home: string): Suite {
  const base = folderAt(value, "rootDir", home);
  const rooted = (text: string): string => text.replaceAll("<rootDir>", base === "" ? rootMark : `${rootMark}/${base}`);
  const glob = (pattern: Value): Matcher | undefined =>
    pattern.kind === "string" ? globIn("", rooted(pattern.value)) : undefined;
  const regexp = (pattern: Value): Matcher | undefined =>
    pattern.kind === "string" ? regexpOf(rooted(pattern.value)) : undefined;
  const roots = stringsAt(value, "roots").flatMap((root) => pathFrom(base, rooted(root.value)) ?? []);
  const usual = globIn("", `**/{__tests__/**/*,?(*.)+(spec|test)}.${script}`) ?? never;
  // A preset can choose other names.
  const fallback: Matcher = (file) => usual(file) || (valuesAt(value, "preset").length > 0 ? undefined : false);
  const named = matcherOf(
    valuesAt(value, "testMatch"),
    glob,
    matcherOf(valuesAt(value, "testRegex"), regexp, fallback),
  );

  const isInRoots = (file: string): boolean => (roots.length > 0 ? roots : [base]).some((root) => isInside(file, root));
  const tables = valuesAt(value, "transform").flatMap((table) =>
    table.kind === "object" ? [...table.properties.values()] : [],
  );
  const stubs = valuesAt(value, "moduleNameMapper")
    .flatMap((table) => (table.kind === "object" ? [...table.properties] : []))
    // What replaces one module is linked from that module's importers.
    .flatMap(([key, target]) => (/^\^[\w@/\\~#-]+\$$/.test(key) ? [] : target));
  return {
    runner: "jest",
    config,
    folder: base,
    includes: (file) => isInRoots(file) && named(file),
    excludes: matcherOf(valuesAt(value, "testPathIgnorePatterns"), regexp, never),
    setUp: [...setUpKeys.flatMap((key) => stringsAt(value, key)), ...stringsAt([...tables, ...stubs])].map(
      (written) => ({
        written: { ...written, value: rooted(written.value) },
        base,
      }),
    ),
    mocksAll: valuesAt(value, "automock").some((flag) => flag.kind === "constant" && flag.value === true),
  };
}
