import { asStrings, parseJson, pathMatcher } from "@rie/files";
import { directoryOf, isInside, isTsFile } from "@rie/model";
import { evaluateConfig } from "../evaluator/evaluate.ts";
import { configsIn, itemsOf, valuesAt } from "../evaluator/value.ts";
import { homeOf, textsOf } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";
import { globIn, matcherOf, never } from "../runners/suite.ts";
import { suitesOf } from "../runners/suites.ts";
import { declaresTest } from "../runners/test-files.ts";
import type { FileSet } from "./file-set.ts";
import { imageSets } from "./images.ts";

/** The files that tools work on, by the folders and patterns in their configs. */
export function fileSetsOf(facts: Facts): FileSet[] {
  return [...imageSets(facts), ...publishedSets(facts), ...styledSets(facts), ...testSets(facts)];
}

/** TypeScript is published for its source maps, and is not what runs. */
function publishedSets(facts: Facts): FileSet[] {
  return [...textsOf(facts, /(?:^|\/)package\.json$/, /"files"/)].flatMap(([from, text]): FileSet | [] => {
    const manifest = parseJson(text).value;
    const patterns = asStrings(manifest.files);
    if (!patterns || manifest.private === true) return [];
    const home = directoryOf(from);
    const always = [manifest.main, ...Object.values(manifest.bin ?? {}), manifest.bin].filter(
      (one) => typeof one === "string",
    );
    const matches = pathMatcher(
      [...patterns, ...always].map((one) => one.replace(/^(!?)\.?\/?(?=[\w*])(?=.*\/|[^*]*$)/, "$1/")),
    );
    const has = (file: string): boolean =>
      isInside(file, home) && matches(file.slice(home === "" ? 0 : home.length + 1));
    return {
      from,
      start: text.indexOf('"files"'),
      does: "publishes",
      has,
      matters: (file) => (isTsFile(file) ? false : "if used"),
    };
  });
}

function styledSets(facts: Facts): FileSet[] {
  return [...textsOf(facts, /(?:^|\/)tailwind\.config\.[cm]?[jt]s$/, /\bcontent\b/)].map(([from, text]) => {
    const content = valuesAt(configsIn(evaluateConfig(from, facts.text) ?? []), "content");
    const globs = itemsOf(content).flatMap((one) => (one.kind === "object" ? valuesAt(one, "files") : one));
    const read = (glob: (typeof globs)[number]) =>
      glob.kind === "string" ? globIn(homeOf(facts, from), glob.value) : undefined;
    return {
      from,
      start: text.search(/\bcontent\b/),
      does: "looks for classes in",
      has: matcherOf(globs, read, never),
      matters: (_, source) => /\bclass(?:Name|List)?\s*[=:]\s*["'{`]|\b(?:cva|cn|clsx|tv)\(/.test(source),
    };
  });
}

/** A test may pass from one runner to another. */
function testSets(facts: Facts): FileSet[] {
  const suites = suitesOf(facts);
  const runs = (file: string) => suites.filter(({ includes, excludes }) => includes(file) !== false && !excludes(file));
  return suites.map(({ config, runner, includes, excludes }) => ({
    from: config,
    start: 0,
    does: `has ${runner} run`,
    has: (file) => (includes(file) && !excludes(file)) || (runs(file).length > 0 && undefined),
    matters: (_, source) => declaresTest.test(source),
  }));
}
