import { treeSitterLanguages } from "@rie/languages";
import { type Language, languageAmong, type Traits } from "@rie/model";
import { compilerLanguages } from "@rie/typescript";

type LanguageName = (typeof compilerLanguages | typeof treeSitterLanguages)[number]["name"];

/** Every language that RIE indexes. */
export const languages: readonly Language<LanguageName>[] = [...compilerLanguages, ...treeSitterLanguages];

export function languageOf(file: string): Language | undefined {
  return languageAmong(languages, file);
}

/** A file of no known language has none. */
export function traitsOf(file: string): Traits {
  return languageOf(file)?.traits ?? {};
}

/** Whether one file could name a symbol of another. */
export function inSameFamily(file: string, other: string): boolean {
  return languageOf(file)?.family === languageOf(other)?.family;
}
