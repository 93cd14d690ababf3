import { directoryOf, isInside } from "@rie/model";
import { itemsOf, rootMark, stringsAt, type Value, valuesAt } from "../evaluator/value.ts";
import { folderAt, globIn, inherited, type Matcher, matcherOf, never, regexpOf, type Suite, script } from "./suite.ts";

export function playwrightSuites(config: string, value: Value): Suite[] {
  const base = directoryOf(config);
  const projects = itemsOf(valuesAt(value, "projects")).filter((project) => project.kind === "object");
  const usual = globIn("", `**/*.@(spec|test).${script}`) ?? never;
  const setUp = ["globalSetup", "globalTeardown"].flatMap((key) => stringsAt(value, key));
  const awaited = projects.flatMap((project) => stringsAt(project, "dependencies")).map((name) => name.value);
  return (projects.length > 0 ? projects : [value]).map((project) => {
    const folder = folderAt(stringsAt(project, "testDir").length > 0 ? project : value, "testDir", base);
    const named = matcherOf(inherited("testMatch", project, value), patternOf, usual);
    return {
      runner: "playwright",
      config,
      folder,
      includes: (file) => isInside(file, folder) && named(file),
      excludes: matcherOf(inherited("testIgnore", project, value), patternOf, never),
      isSetUp: stringsAt(project, "name").some((name) => awaited.includes(name.value)),
      setUp: setUp.map((written) => ({ written, base })),
    };
  });
}

/** A glob may match at any depth. */
function patternOf(pattern: Value): Matcher | undefined {
  if (pattern.kind === "regexp") return regexpOf(pattern.source, pattern.flags);
  if (pattern.kind !== "string") return undefined;
  return globIn(
    "",
    pattern.value.startsWith(rootMark) ? pattern.value : `**/${pattern.value.replace(/^(?:\*\*|\.)\//, "")}`,
  );
}
