import { join } from "@rie/files";
import { type Link, memoizeWeak } from "@rie/model";
import { pathFrom } from "../evaluator/value.ts";
import { moduleAt } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";
import { moduleFor, moduleOrIndexAt } from "./modules.ts";
import { suitesOf } from "./suites.ts";

export interface SetUpLink extends Link {
  readonly runner: string;
}

/** From a runner's config to what it loads before any test. The general rule for configs gives the spelling. */
export const setUpLinks = memoizeWeak((facts: Facts): readonly SetUpLink[] => {
  const named = suitesOf(facts).flatMap(({ config: from, runner, setUp }) =>
    setUp.flatMap(({ written, base }): SetUpLink | [] => {
      const to = moduleOrIndexAt(facts, pathFrom(base, written.value)) ?? moduleFor(facts, from, written.value);
      // The ranges of YAML are those of the JSON that it was turned into.
      const line = written.file === from && !/\.ya?ml$/.test(from) ? facts.lines(from).lineAt(written.start) : 1;
      return to === undefined ? [] : { from, to, kind: "setup", line, runner };
    }),
  );
  const implied = (facts.dependencies.has("react-scripts") ? facts.packageDirectories : []).flatMap(
    (home): SetUpLink | [] => {
      const to = moduleAt(facts, join(home, "src/setupTests"));
      return to === undefined ? [] : { from: join(home, "package.json"), to, kind: "setup", line: 1, runner: "jest" };
    },
  );
  const awaited = suitesOf(facts).flatMap(({ config: from, runner, isSetUp, includes, excludes }) =>
    (isSetUp ? facts.graph.files : [])
      .filter((file) => includes(file) && !excludes(file))
      .map((to): SetUpLink => ({ from, to, kind: "setup", line: 1, runner })),
  );
  return [...named, ...implied, ...awaited];
});
