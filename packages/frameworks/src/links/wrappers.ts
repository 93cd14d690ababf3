import { ancestorsOf, directoryOf, groupBy, type Link } from "@rie/model";
import { conventions } from "../conventions/conventions.ts";
import { placeFinder } from "../places.ts";
import { definePlugin } from "../plugin.ts";

/** A page runs inside the layouts above it, and with the data that a file beside it loads. */
export const wrappers = definePlugin({
  name: "Layouts",
  *links(facts) {
    const placeOf = placeFinder(conventions, facts);
    const placed = facts.files.flatMap((file) => {
      const place = /\.(?:[jt]sx?|svelte|mdx)$/.test(file) ? placeOf(file)?.place : undefined;
      return place ? { file, place } : [];
    });
    const byFolder = groupBy(
      placed.filter(({ place }) => place.wraps),
      ({ file }) => directoryOf(file),
    );
    for (const { file: from, place } of placed) {
      if (place.wraps || (place.what !== "a page" && !(place.what === "a route" && /x$/.test(from)))) continue;
      yield* ancestorsOf(from)
        .flatMap((folder, steps) =>
          (byFolder.get(folder) ?? []).filter((one) => steps === 0 || one.place.wraps === "tree"),
        )
        .map(({ file: to }): Link => ({ from, to, kind: "layout", line: 1 }));
    }
  },
});
