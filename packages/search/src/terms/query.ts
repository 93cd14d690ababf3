import { some } from "@rie/model";
import { distance } from "fastest-levenshtein";
import type { Corpus } from "../corpus/corpus.ts";
import { type Mention, mentionsIn } from "../ranking/named.ts";
import { askingWords } from "./english.ts";
import { identifier, isStopWord, slipsAllowed, termOf, wordsOf } from "./terms.ts";
import { synonymsOf } from "./thesaurus.ts";

/** One word of a query, with the terms that count for it. */
export interface Concept {
  readonly word: string;
  /** How much a full match adds to a score. */
  readonly weight: number;
  /** The share of that which each term earns. Empty when the code has nothing like the word. */
  readonly terms: ReadonlyMap<string, number>;
  /** A word such as "happens", which belongs to the asking and need not be matched. */
  readonly incidental: boolean;
}

export interface Query {
  readonly text: string;
  readonly concepts: readonly Concept[];
  readonly mentions: readonly Mention[];
  /** Its terms in order, with spaces between them. */
  readonly spelling: string;
}

const mostConcepts = 48;
/** Beyond this, that a word is rarer does not make it more important. */
const mostRarity = 7;

/** Any text is a query: nothing in it is syntax. */
export function parseQuery(corpus: Corpus, text: string): Query {
  const mentions = mentionsIn(corpus, text);
  // The words of a name that is found have done their work, and the others say what about it is asked.
  const spent = new Set(mentions.filter(({ rows }) => rows.length <= 3).flatMap(({ text }) => wordsOf(text)));
  const names = text.replace(/(?<=\p{L})['’](?:s|t|re|ve|ll|d|m)\b/gu, "").match(identifier) ?? [];
  const words = names.flatMap((name) =>
    split(corpus, name).map((word, _, { length }) => ({ word, ofName: length > 1 })),
  );
  const telling = words.filter(({ word }) => !isStopWord(word));
  const onlyAsks = telling.every(({ word }) => askingWords.has(word));
  const concepts = new Map<string, Concept>();
  for (const [position, { word, ofName }] of words.entries()) {
    if (concepts.has(termOf(word)) || concepts.size >= mostConcepts) continue;
    if (isStopWord(word) && telling.length > 0 && !(ofName && word.length > 1)) continue;
    const joined = [`${words[position - 1]?.word ?? ""}${word}`, `${word}${words[position + 1]?.word ?? ""}`];
    const incidental = !onlyAsks && (isStopWord(word) || (!ofName && askingWords.has(word)));
    const concept = conceptOf(corpus, word, joined, incidental);
    concepts.set(termOf(word), spent.has(word) ? { ...concept, weight: concept.weight * 0.6 } : concept);
  }
  return {
    text,
    mentions,
    spelling: telling.map(({ word }) => termOf(word)).join(" "),
    concepts: [...concepts.values()],
  };
}

/** What a reader should know of how a query was taken. */
export function queryNotes({ concepts, mentions }: Query): string[] {
  if (concepts.length === 0) return ["The query holds no word or name, and only those are indexed."];
  const notes = mentions
    .filter(({ misspelt }) => misspelt)
    .map(({ text, rows }) => `No symbol is named ${text}; the nearest name is ${rows[0]?.name}.`);
  const absent = concepts.filter(({ terms, incidental }) => terms.size === 0 && !incidental);
  const quoted = absent.map(({ word }) => `"${word}"`);
  if (quoted.length > 0) notes.push(`No indexed code has the word${quoted.length > 1 ? "s" : ""} ${some(quoted, 4)}.`);
  return notes;
}

/** `MySQL` and `iOS` are one word, where the code mostly has them so. */
function split(corpus: Corpus, name: string): string[] {
  const words = wordsOf(name);
  if (words.length !== 2 || !words.some(isStopWord)) return words;
  const { inCode, strengths } = corpus.matches(termOf(words.join("")));
  return inCode > 0.5 && strengths.size > 5 ? [words.join("")] : words;
}

function conceptOf(corpus: Corpus, word: string, joined: readonly string[], incidental: boolean): Concept {
  const own = termOf(word);
  const isKnown = (term: string): boolean => corpus.matches(term).strengths.size > 0;
  const rarityOf = (term: string): number => Math.min(mostRarity, corpus.matches(term).rarity);
  const terms = new Map<string, number>();
  const offer = (others: readonly string[], share: number): void => {
    for (const term of others.filter(isKnown)) {
      // A stand-in earns no more than its own rarity, so a common one cannot pass for a rare word.
      terms.set(term, Math.max(terms.get(term) ?? 0, share * Math.min(1, rarityOf(term) / rarityOf(own))));
    }
  };
  // "log in" may be written `login`.
  offer([own, ...joined.map(termOf)], 1);
  if (!incidental) {
    offer(synonymsOf(own), isKnown(own) ? 0.5 : 0.6);
    offer(relativesOf(corpus, own), 0.5);
    if (!isKnown(own)) offer(respellingsOf(corpus, word), 0.8);
  }
  // A word that only comments have is rare, but seldom what a question is about.
  const topical = 0.6 + 0.4 * Math.min(1, corpus.matches(own).inCode * 2);
  return { word, weight: rarityOf(own) * topical * (incidental ? 0.25 : 1), terms, incidental };
}

/** Terms that the stemmer leaves apart though one starts with the other, as `config` and `configur`, or that lack a prefix. */
function relativesOf(corpus: Corpus, term: string): string[] {
  if (term.length < 4) return [];
  const longer = corpus.index.store.search.termsStartingWith(term).filter(({ length }) => length <= term.length + 4);
  const shorter = [1, 2, 3].filter((cut) => term.length - cut >= 5).map((cut) => term.slice(0, -cut));
  return [...longer.slice(0, 8), ...shorter, term.replace(/^(?:re|un|pre|sub)(?=.{4})/, "")];
}

/** For a word that the code does not have: the terms a slip away, and the two that it may be made of. */
function respellingsOf(corpus: Corpus, word: string): string[] {
  const term = termOf(word);
  if (word.length < 5) return [];
  const swaps = [...word].map((_, at) =>
    termOf(word.slice(0, at) + (word[at + 1] ?? "") + word[at] + word.slice(at + 2)),
  );
  const tolerance = slipsAllowed(word, 10);
  const near = corpus.index.store.search
    .termsStartingWith(term.slice(0, 2))
    .filter(
      (other) =>
        other.length >= 4 && Math.abs(other.length - term.length) <= tolerance && distance(term, other) <= tolerance,
    );
  const halves = [...word].slice(3, -2).map((_, at) => [termOf(word.slice(0, at + 3)), termOf(word.slice(at + 3))]);
  const compound = halves.find((pair) => pair.every((half) => corpus.matches(half).strengths.size > 0));
  return [...swaps, ...near.slice(0, 5), ...(compound ?? [])];
}
