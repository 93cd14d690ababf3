import { treeSitterLanguages } from "@rie/languages";
import { type Language, languageAmong, type Traits, titlesOf } from "@rie/model";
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

/** For a message: "C and Ruby". */
export function languageTitles(files: readonly string[], conjunction?: "and" | "or"): string {
  return titlesOf(files.map(languageOf), conjunction);
}

/** Whether a file may be in the language with a name. Two can share an extension. */
export function mayBeIn(language: string, file: string): boolean {
  return (
    languageAmong(
      languages.filter(({ name }) => name === language),
      file,
    ) !== undefined
  );
}
