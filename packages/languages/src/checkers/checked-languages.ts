import { languageAmong } from "@rie/model";
import type { TreeSitterLanguage } from "../define-language.ts";
import { treeSitterLanguages } from "../languages.ts";
import type { Checker } from "./checker.ts";

export type CheckedLanguage = TreeSitterLanguage & { readonly checker: Checker };

/** The languages of some files, as far as they have a checker that is not turned off. */
export function checkedLanguages(files: readonly string[]): CheckedLanguage[] {
  return (treeSitterLanguages as TreeSitterLanguage[]).filter(
    (language): language is CheckedLanguage =>
      language.checker !== undefined &&
      !isTurnedOff(language.checker) &&
      files.some((file) => languageAmong([language], file)),
  );
}

/** `RIE_CHECKERS` lists the only ones that may start. It is no consent. */
export function isTurnedOff({ name }: Checker): boolean {
  const listed = process.env.RIE_CHECKERS;
  return listed ? !listed.split(/[\s,]+/).includes(name) : false;
}
