import { directoryOf, isInside } from "@rie/model";
import { imageRoots, recipe } from "../links/images.ts";
import { filesBelow, globMatcher, homeOf, placeOf, textsOf } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";
import type { FileSet } from "./file-set.ts";

const instruction = /^[ \t]*(FROM|COPY|ADD)[ \t]+((?:\\[ \t]*\r?\n|.)*)/gim;

/** What each stage of a Dockerfile copies, with what it has from the stage that it starts at. */
export function imageSets(facts: Facts): FileSet[] {
  return [...textsOf(facts, recipe, /\b(?:COPY|ADD)\b/i)].flatMap(([from, text]) => {
    const stages: { name: string | undefined; sources: string[]; start: number }[] = [];
    for (const { 1: verb = "", 2: rest = "", index: start } of text.matchAll(instruction)) {
      const words = rest.match(/[^\s"',[\]\\]+/g) ?? [];
      const [first, ...others] = words.filter((word) => !word.startsWith("--"));
      if (verb.toUpperCase() === "FROM") {
        const inherited = stages.find(({ name }) => name === first)?.sources ?? [];
        stages.push({ name: others[1], sources: [...inherited], start });
      } else if (first !== undefined) {
        const sources = [first, ...others].slice(0, -1);
        const isFromStage = words.some((word) => word.startsWith("--from"));
        stages.at(-1)?.sources.push(...(isFromStage ? sources.flatMap((one) => inRepository(facts, one)) : sources));
      }
    }
    const isThere = (place: string | undefined): boolean =>
      !!place && (facts.has(place) || filesBelow(facts, place).length > 0);
    const named = stages.flatMap(({ sources }) => sources);
    const base = [directoryOf(from), homeOf(facts, from), ""].find((one) =>
      named.some((text) => isThere(placeOf({ from, base: one, text }))),
    );
    return stages.map(({ sources, start }): FileSet => {
      const places = sources.flatMap((text) => placeOf({ from, base: base ?? "", text }) ?? []);
      const takes = (place: string, file: string): boolean =>
        isInside(file, place) || globMatcher(`${place}{,/**}`)(file);
      return {
        from,
        start,
        does: "copies",
        has: (file) =>
          places.some((place) => takes(place, file)) || (sources.some((one) => one.includes("$")) && undefined),
        matters: () => "if used",
      };
    });
  });
}

function inRepository(facts: Facts, source: string): string[] {
  const root = imageRoots(facts).find((one) => `${source}/`.startsWith(one));
  return root === undefined ? [] : [source.slice(root.length) || "."];
}
