import { distance } from "fastest-levenshtein";
import type { Corpus } from "../corpus/corpus.ts";
import { slipsAllowed, termOf } from "./terms.ts";
import { synonymsOf } from "./thesaurus.ts";

/** One word of a query, with the terms that count for it. */
export interface Concept {
  readonly word: string;
  readonly term: string;
  readonly inTitle: boolean;
  /** How much a full match adds to a score. */
  readonly weight: number;
  /** The share of that which each term earns. Empty when the code has nothing like the word. */
  readonly terms: ReadonlyMap<string, number>;
  /** A word such as "happens", which belongs to the asking and need not be matched. */
  readonly incidental: boolean;
}

/** Beyond this, that a word is rarer does not make it more important. */
const mostRarity = 7;

/** A word of a title, with all that may stand in for it. */
export function titleConcept(corpus: Corpus, word: string, joined: readonly string[], incidental: boolean): Concept {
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
  return {
    word,
    term: own,
    weight: rarityOf(own) * topical * (incidental ? 0.25 : 1),
    terms,
    incidental,
    inTitle: true,
  };
}

/** A word of a body counts only as it is written. It need not be matched, and weighs nothing if the code lacks it. */
export function bodyConcept(corpus: Corpus, word: string, term: string): Concept {
  const { rarity, inCode, strengths } = corpus.matches(term);
  // Prose has many more words that code has only in its comments.
  const topical = 0.3 + 0.7 * Math.min(1, inCode * 2);
  const weight = strengths.size > 0 ? Math.min(mostRarity, rarity) * topical : 0;
  return { word, term, weight, terms: new Map([[term, 1]]), incidental: true, inTitle: false };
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
