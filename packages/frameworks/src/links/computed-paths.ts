import { baseNameOf, isCompilerSource, type Link } from "@rie/model";
import { aliasConfigs } from "../aliases/alias-configs.ts";
import { withHooksCalled } from "../aliases/tool-config.ts";
import { evaluateConfig } from "../evaluator/evaluate.ts";
import { pathFrom, rootMark, type ValueOf } from "../evaluator/value.ts";
import { definePlugin, type Facts } from "../plugin.ts";
import { filesBelow, homeOf, linkTo, moduleAt } from "./targets.ts";

/** The paths that a bundler's config puts together in its own way, as in `inSources("ui")`. */
export const computedPaths = definePlugin({
  name: "Computed paths",
  *links(facts) {
    for (const config of aliasConfigs(facts.files.filter(isCompilerSource), facts.text)) {
      const whole = evaluateConfig(config, facts.text, homeOf(facts, config));
      for (const value of withHooksCalled(whole ? [whole] : []))
        if (value.kind === "string" && value.value.startsWith(rootMark)) yield* piecesOf(facts, value);
    }
  },
});

/** From its end, each string that spells some steps of the path. */
function* piecesOf(facts: Facts, { value, literals }: ValueOf<"string">): Iterable<Link> {
  let place = pathFrom("", value) ?? "";
  for (const { file: from, start, end } of literals.toReversed()) {
    const written = facts.text(from)?.slice(start, end) ?? "";
    const [, lead = "", text = ""] = /^((?:\.{0,2}\/)*)(.*?)\/?$/.exec(written) ?? [];
    if (text === "") continue;
    if (!`/${place}`.endsWith(`/${text}`) || baseNameOf(from).endsWith(".json")) return;
    const base = place.slice(0, -text.length).replace(/\/$/, "");
    const piece = { from, start: start + lead.length, text, base };
    const [inside] = filesBelow(facts, place);
    const to = inside ?? moduleAt(facts, place);
    if (to !== undefined) yield linkTo(facts, piece, to, "listing", inside === undefined ? "path" : "pattern");
    if (lead.includes("..")) return;
    place = base;
  }
}
