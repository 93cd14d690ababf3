import type { Link } from "@rie/model";
import { definePlugin, type Facts } from "../plugin.ts";
import { folderLinks, globMatcher, homeOf, linkTo, placeOf, splitPattern, textsOf, type Written } from "./targets.ts";

export const goEmbed = definePlugin({
  name: "go:embed",
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.go$/, /\/\/go:embed/)) {
      for (const { 1: head = "", 2: list = "", index } of text.matchAll(/^([ \t]*\/\/go:embed[ \t])(.*)/gm)) {
        for (const word of list.matchAll(/(["`]?)(all:)?((?<=["`](?:all:)?)[^"`]+|[^\s"`]+)\1/g)) {
          const [, quote = "", all = "", name = ""] = word;
          const start = index + head.length + word.index + quote.length + all.length;
          yield* embedded(facts, { from, start, text: name, isConfined: true }, all !== "");
        }
      }
    }
  },
});

/** A pattern that matches a folder takes in all below it, but without `all:` no name that starts with `.` or `_`. */
function embedded(facts: Facts, written: Written, takesAll: boolean): Link[] {
  const place = placeOf(written);
  if (place !== undefined && facts.has(place)) return [linkTo(facts, written, place, "path")];
  const [folder, rest] = /[*?]/.test(written.text) ? splitPattern(written.text) : [written.text, ""];
  const depth = rest === "" ? 0 : rest.split("/").length;
  return folderLinks(facts, { ...written, text: folder }, "pattern", (file) => {
    const steps = file.split("/");
    const head = steps.slice(0, depth).join("/");
    return (
      globMatcher(rest)(head.replace(/^\./, "_")) &&
      (takesAll || !steps.slice(depth).some((step) => /^[._]/.test(step)))
    );
  });
}

const included = /\binclude(?:_str|_bytes)?!\s*\(\s*(concat!\(\s*env!\("CARGO_MANIFEST_DIR"\),\s*"\/|r?#*")([^"\n]+)/g;

export const rustIncludes = definePlugin({
  name: "include_str!",
  *links(facts) {
    for (const [from, text] of textsOf(facts, /\.rs$/, /\binclude\w*!/)) {
      for (const { 0: whole, 1: opening = "", 2: name = "", index } of text.matchAll(included)) {
        if (/(?:^|\s)\/\//.test(text.slice(text.lastIndexOf("\n", index) + 1, index))) continue;
        const base = opening.startsWith("concat") ? homeOf(facts, from) : undefined;
        const written = { from, start: index + whole.length - name.length, text: name, base };
        const to = placeOf(written);
        if (to !== undefined) yield linkTo(facts, written, to, "path");
      }
    }
  },
});
