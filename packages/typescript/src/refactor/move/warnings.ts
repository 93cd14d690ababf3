import { directoryOf, listed, type WorkingCopy } from "@rie/model";
import type { World } from "../../compiler/world.ts";
import { componentsMatching } from "../sources-matching.ts";
import { mentionOf } from "./sites.ts";

/** What a move may break where no check would object. */
export function moveWarnings(copy: WorkingCopy, before: World, after: World, file: string, to: string): string[] {
  const isLeftBehind = (names: "entries" | "scriptFiles"): boolean =>
    before.layout[names].includes(file) && !after.layout[names].includes(to);
  const components = componentsMatching(after, mentionOf([file]));
  const usesFolder =
    directoryOf(file) !== directoryOf(to) && /\b(?:__dirname|import\.meta\.dirname)\b/.test(copy.text(to) ?? "");
  return [
    (isLeftBehind("entries") || isLeftBehind("scriptFiles")) &&
      `A package.json still names ${file} in a script, or by its build output. Change that in the same batch.`,
    components.length > 0 && `Components are not read, and these may import ${file}: ${listed(components)}.`,
    usesFolder && `${to} builds paths from its own folder, which has changed.`,
  ].filter((warning) => warning !== false);
}
