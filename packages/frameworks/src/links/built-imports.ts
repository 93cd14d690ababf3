import { groupBy, type Link } from "@rie/model";
import { definePlugin } from "../plugin.ts";
import { builtLink } from "./config-paths.ts";
import { stringsIn } from "./strings.ts";
import { placeOf } from "./targets.ts";

/** An import such as `../dist/cart.js` is an edge to the source, but no use through it is known, and no backend mends it. */
export const builtImports = definePlugin({
  name: "Imports of build output",
  *links(facts) {
    const built = facts.graph.allImports().filter(({ target }) => target.kind === "source" && target.built);
    for (const [from, imports] of groupBy(built, (one) => one.from)) {
      for (const { start, text } of stringsIn(from, facts.text(from) ?? "")) {
        if (!imports.some(({ specifier }) => specifier === text)) continue;
        const place = placeOf({ from, text }) ?? "";
        const link = [place, `${place}.js`, `${place}/index.js`]
          .map((file) => builtLink(facts, { from, start, text }, file))
          .find(Boolean);
        if (link) yield { ...link, kind: "path" } satisfies Link;
      }
    }
  },
});
