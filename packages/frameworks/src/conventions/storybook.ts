import { evaluateConfig } from "../evaluator/evaluate.ts";
import { configsIn, itemsOf, stringsAt, valuesAt } from "../evaluator/value.ts";
import { folderLinks, globMatcher, textsOf } from "../links/targets.ts";
import { definePlugin } from "../plugin.ts";

const usualFiles = "**/*.@(mdx|stories.@(js|jsx|mjs|ts|tsx))";

/** Stories that are given as `{ directory, files }`. A plain glob is a link like any other. */
export const storybook = definePlugin({
  name: "Storybook",
  *links(facts) {
    for (const [from] of textsOf(facts, /(?:^|\/)\.(?:rn)?storybook\/main\.[cm]?[jt]s$/, /\bdirectory\b/)) {
      for (const entry of itemsOf(valuesAt(configsIn(evaluateConfig(from, facts.text) ?? []), "stories"))) {
        const matches = globMatcher(stringsAt(entry, "files")[0]?.value.replace(/^\.\//, "") ?? usualFiles);
        for (const { literals } of stringsAt(entry, "directory")) {
          const [literal, other] = literals;
          if (literal?.file !== from || other) continue;
          const text = facts.text(from)?.slice(literal.start, literal.end) ?? "";
          yield* folderLinks(facts, { from, start: literal.start, text }, "config", matches);
        }
      }
    }
  },
});
