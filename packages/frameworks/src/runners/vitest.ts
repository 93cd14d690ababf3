import { directoryOf } from "@rie/model";
import { configsIn, itemsOf, stringsAt, type Value, valuesAt } from "../evaluator/value.ts";
import { folderAt, globIn, type Matcher, matcherOf, never, type Suite, script } from "./suite.ts";

const setUpKeys = ["setupFiles", "globalSetup", "environment", "snapshotSerializers", "runner"];

export function vitestSuites(config: string, value: Value): Suite[] {
  const own = suiteOf(config, value, directoryOf(config));
  const projects = itemsOf(["projects", "workspace"].flatMap((key) => valuesAt(value, "test", key)));
  const inline = configsIn(projects).filter((project) => project.kind === "object");
  const onlyDelegates = inline.length > 0 && inline.length === projects.length;
  return [
    onlyDelegates ? { ...own, includes: never } : own,
    ...inline.map((project) => {
      const suite = suiteOf(config, project, own.folder);
      // A project that extends the config around it adds to that one's patterns.
      const extendsOwn = valuesAt(project, "extends").length > 0 && valuesAt(value, "test", "include").length > 0;
      return extendsOwn ? { ...suite, includes: (file: string) => own.includes(file) || suite.includes(file) } : suite;
    }),
  ];
}

function suiteOf(config: string, value: Value, home: string): Suite {
  const test = valuesAt(value, "test");
  const base = folderAt(test, "root", folderAt(value, "root", home));
  const folder = folderAt(test, "dir", base);
  const glob = (pattern: Value): Matcher | undefined =>
    pattern.kind === "string" ? globIn(folder, pattern.value) : undefined;
  // A pattern for a folder leaves out all that is in it.
  const below = (pattern: Value): Matcher | undefined => {
    const [whole, inside] = pattern.kind === "string" ? [glob(pattern), globIn(folder, `${pattern.value}/**`)] : [];
    return whole && ((file) => whole(file) || inside?.(file));
  };
  return {
    runner: "vitest",
    config,
    folder,
    includes: matcherOf(valuesAt(test, "include"), glob, globIn(folder, `**/*.{test,spec}.${script}`) ?? never),
    excludes: matcherOf(valuesAt(test, "exclude"), below, never),
    setUp: setUpKeys.flatMap((key) => stringsAt(test, key)).map((written) => ({ written, base })),
  };
}
