// The paths inside a container's image.
import { baseNameOf, type Link, memoizeWeak } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { fileAt, homeOf, linkTo, placeOf, textsOf } from "./targets.ts";

export const recipe = /(?:^|[/.])(?:Docker|Container)file(?:\.[\w-]+)?$/;

export function isAboutImages(file: string): boolean {
  return recipe.test(file) || /compose[^/]*\.ya?ml$/.test(file);
}

/** The folders that the repository is copied to, each with its last slash, longest first. */
export const imageRoots = memoizeWeak((facts: Facts): readonly string[] =>
  [...textsOf(facts, recipe, /WORKDIR/)]
    .flatMap(([, text]) => [...text.matchAll(/^WORKDIR +["']?((?:\/[\w.-]+)+)/gm)].map(([, folder]) => `${folder}/`))
    .sort((a, b) => b.length - a.length),
);

/** After `COPY boot/start.js ./`, the word `start.js` means that file, wherever it lies in the repository. */
export function copiedNames(facts: Facts, from: string, text: string): Link[] {
  if (!recipe.test(from)) return [];
  const copies = text.matchAll(/^(?:COPY|ADD) +(?!.*--from)(.+) +(?:\.|\S*\/)[ \t]*\r?$/gm);
  const copied = new Map(
    [...copies].flatMap(([, sources = ""]) =>
      sources.split(/ +/).flatMap((source): [string, string][] => {
        const file = [undefined, homeOf(facts, from), ""]
          .map((base) => fileAt(facts, placeOf({ from, base, text: source })))
          .find(Boolean);
        return file === undefined ? [] : [[baseNameOf(source), file]];
      }),
    ),
  );
  const words = text.matchAll(/^(?:COPY|ADD|#).*|(?<=[\s"'=](?:\.?\/(?:[\w.-]+\/)*)?)[\w.-]+(?![\w./-])/gm);
  return [...words].flatMap(({ 0: name, index: start }) => {
    const to = copied.get(name);
    return to === undefined ? [] : linkTo(facts, { from, start, text: name }, to, "config", "name");
  });
}
