import { LineMap, languageAmong } from "@rie/model";
import type { TreeSitterLanguage } from "./define-language.ts";
import { go } from "./go/language.ts";
import { java, kotlin } from "./jvm/language.ts";
import { python } from "./python/language.ts";
import { rust } from "./rust/language.ts";
import { c, cpp, csharp, php, ruby, scala } from "./tags/languages.ts";

/** The languages that are read from syntax alone. A new one needs its folder, and its name here. */
export const treeSitterLanguages = [python, go, rust, java, kotlin, csharp, c, cpp, php, ruby, scala];

export function isTreeSitterFile(file: string): boolean {
  return languageAmong(treeSitterLanguages, file) !== undefined;
}

export function matchesByName(file: string): boolean {
  return languageAmong(treeSitterLanguages, file)?.traits.matchesByName === true;
}

export function familyOf(file: string): string {
  return treeSitterLanguageOf(file).family;
}

/** Of a file that is known to be in one of them. */
export function treeSitterLanguageOf(file: string): TreeSitterLanguage {
  const language = languageAmong(treeSitterLanguages, file);
  if (!language) throw new Error(`No grammar reads "${file}".`);
  return language;
}

export function isManifest(file: string): boolean {
  return treeSitterLanguages.some(({ tooling }) => tooling?.manifests?.test(file));
}

export function linesOf(file: string, text = ""): LineMap {
  return new LineMap(text, treeSitterLanguageOf(file).traits);
}
