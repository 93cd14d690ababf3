import { wordPattern } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { isFile } from "../refactor/move/locate.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { mayHaveTemplates } from "./related-files.ts";
import { resourceFile } from "./resources.ts";

/** The sources whose templates may mention one of some names, by their text. */
export function sourcesWithTemplatesSpelling(state: CompilerState, names: readonly string[]): Set<string> {
  if (!state.layout.angular) return new Set();
  const words = new RegExp(wordPattern(names.flatMap((name) => [name, `${name}Change`, name.replace(/Change$/, "")])));
  // `*menu="a; side: b"` sets `menuSide`, a pipe calls `transform`, and `let a` reads `$implicit`.
  const implies = (text: string): boolean =>
    (text.match(/\*\w+/g) ?? []).some((key) => names.some((name) => name.startsWith(key.slice(1)))) ||
    names.some((name) => name === "transform" || name === "$implicit");
  const spells = (file: string): boolean => {
    const text = textIn(state, file);
    if (!mayHaveTemplates(text)) return false;
    const strings = text.includes("templateUrl") ? (text.match(/(?<=["'`])[^"'`\n]+\.\w+(?=["'`])/g) ?? []) : [];
    const paths = strings.map((path) => resourceFile(file, path)).filter((path) => !/^\.\.\/|\.s?css$/.test(path));
    const templates = paths.filter((path) => isFile(state, path)).map((path) => textIn(state, path));
    return [text, ...templates].some((one) => words.test(one) || implies(one));
  };
  return new Set([...state.files.keys()].filter(spells));
}
