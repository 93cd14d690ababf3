import { memoize } from "@rie/model";
import { stemmer } from "stemmer";
import { irregularForms, stopWords } from "./english.ts";

/** A name or a word as it is written. A number counts from three digits, as a status or an error code has. */
export const identifier = /[A-Za-z\u00c0-\u1fff\u3040-\ud7ff][\w\u00c0-\u1fff\u3040-\ud7ff]*|\d{3,6}\b/g;

// `parseURLs` is parse and URLs, and `XMLHttp` is XML and Http. A script without spaces gives a word for each sign.
const word = /\p{Lu}{2,}s?(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{M}]+\d*|\p{Lu}\d*|\p{sc=Han}|[\p{Lo}\p{M}]+|\d{3,}/gu;
/** The same for the usual case, and several times quicker. */
const asciiWord = /[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|[A-Z]\d*|\d{3,}/g;

/** The words of some text in lower case, with names split at humps and underscores. */
export function wordsOf(text: string): string[] {
  return text.match(/[^ -~]/.test(text) ? word : asciiWord)?.map((part) => part.toLowerCase()) ?? [];
}

/** The form under which a word is indexed, which its inflections share. */
export const termOf = remembered((word): string =>
  stemmer(irregularForms.get(word) ?? word.replace(/(?<=.{3})is(?=(?:e[sdr]?|ing|ation)$)/, "iz")),
);

export function isStopWord(word: string): boolean {
  return stopWords.has(word) || (word.length === 1 && word <= "z");
}

/** How many wrong letters still spell a word: none in a short one, and two from the length `long` on. */
export function slipsAllowed({ length }: string, long: number): number {
  if (length < 6) return 0;
  return length < long ? 1 : 2;
}

/** The terms of a name. Stop words stay, since `of`, `from` and `In` are names too. */
export function nameTerms(name: string): string[] {
  return wordsOf(name).map(termOf);
}

/** The terms of one identifier of running text or code. */
export const termsOf = remembered((name): readonly string[] =>
  name.length > 80
    ? []
    : wordsOf(name)
        .filter((part) => !isStopWord(part))
        .map(termOf),
);

export function termsIn(text: string): string[] {
  const terms: string[] = [];
  for (const name of text.match(identifier) ?? []) for (const term of termsOf(name)) terms.push(term);
  return terms;
}

/** Code says the same few thousand things again and again. */
export function remembered<T>(make: (key: string) => T): (key: string) => T {
  return memoize(make, 200_000);
}
