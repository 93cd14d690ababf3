import { groupBy, isTsOrJsFile, type Link, withoutExtension } from "@rie/model";
import { definePlugin } from "../plugin.ts";
import { linkTo } from "./targets.ts";

const platform = /\.(?:ios|android|native|web|windows|macos)$/;

/** An import of `./sheet` loads `sheet.ios.ts` on iOS. */
export const platformTwins = definePlugin({
  name: "React Native",
  enabledBy: ["react-native", "expo", "react-native-web"],
  *links(facts) {
    const scripts = facts.files.filter((file) => isTsOrJsFile(file));
    const modules = groupBy(scripts, (file) => withoutExtension(file).replace(platform, ""));
    const twinsAt = (stem: string): readonly string[] => {
      const files = modules.get(stem) ?? [];
      return files.some((file) => platform.test(withoutExtension(file))) ? files : [];
    };
    for (const twins of [...modules.keys()].map(twinsAt))
      for (const from of twins) yield* twins.map((to): Link => ({ from, to, kind: "twin", line: 1, beside: from }));
    // Where each platform has its own file, the compiler finds none.
    for (const { from, specifier, target, line } of facts.graph.allImports()) {
      if (target.kind !== "unresolved") continue;
      const start = facts.text(from)?.indexOf(specifier, facts.lines(from).startOf(line)) ?? -1;
      const twins = start < 0 ? [] : target.paths.flatMap((place) => [...twinsAt(place), ...twinsAt(`${place}/index`)]);
      for (const to of twins)
        yield specifier.startsWith(".")
          ? linkTo(facts, { from, start, text: specifier }, to, "twin")
          : { from, to, kind: "twin", line };
    }
  },
});
