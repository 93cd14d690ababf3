import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import { longestLine } from "../corpus/passages.ts";
import type { Query } from "../terms/query.ts";

/** The lines of a passage that match a query, each with the weight that it earns of each concept. */
type LineMatches = ReadonlyMap<number, readonly number[]>;

export interface Phrase {
  readonly words: number;
  readonly line: number;
  /** Whether it stands in code, and so in a string. */
  readonly quoted: boolean;
}

const windowLines = 4;
const shortestPhrase = 3;
/** A log repeats its lines. */
const mostStarts = 8;
/** A query that is a whole string of the code counts as a phrase of this many words, however short it is. */
const wholeString = 5;

/** Reads a row's text, for what the full-text index cannot tell: where its matches stand. */
export class Closeness {
  readonly #corpus: Corpus;
  readonly #concepts: number;
  readonly #earnings = new Map<string, [concept: number, weight: number][]>();
  readonly #words: readonly string[];
  /** Where each shortest phrase of the query starts. */
  readonly #starts = new Map<string, number[]>();
  readonly #literals: readonly string[];

  constructor(corpus: Corpus, { concepts, text }: Query) {
    this.#corpus = corpus;
    this.#concepts = concepts.length;
    for (const [concept, { terms, weight }] of concepts.entries()) {
      for (const [term, share] of terms)
        this.#earnings.set(term, [...(this.#earnings.get(term) ?? []), [concept, share * weight]]);
    }
    this.#words = plainWords(text);
    const bare = text.trim().replace(/^(?:\w*Error: )?["']?|["']$/g, "");
    this.#literals = this.#words.length > 1 ? [`"${bare}"`, `'${bare}'`, `\`${bare}\``] : [];
    for (let at = 0; at + shortestPhrase <= this.#words.length; at++) {
      const phrase = phraseAt(this.#words, at);
      const starts = this.#starts.get(phrase) ?? [];
      if (starts.length < mostStarts) this.#starts.set(phrase, [...starts, at]);
    }
  }

  lineMatches({ file, key }: SearchRow): LineMatches {
    const { termsAt, byKey } = this.#corpus.passagesIn(file);
    const matches = new Map<number, number[]>();
    for (const line of byKey.get(key)?.lines ?? []) {
      let earned: number[] | undefined;
      for (const term of termsAt(line)) {
        const earnings = this.#earnings.get(term);
        if (!earnings) continue;
        earned ??= new Array<number>(this.#concepts).fill(0);
        for (const [concept, weight] of earnings) earned[concept] = Math.max(weight, earned[concept] as number);
      }
      if (earned) matches.set(line, earned);
    }
    return matches;
  }

  /** The most weight that a few neighbouring lines match together, beyond that of their best word. */
  bestWindow(row: SearchRow): number {
    const matches = this.lineMatches(row);
    let best = 0;
    for (const first of matches.keys()) {
      let sum = 0;
      let heaviest = 0;
      for (let concept = 0; concept < this.#concepts; concept++) {
        let weight = 0;
        for (let line = first; line < first + windowLines; line++)
          weight = Math.max(weight, matches.get(line)?.[concept] ?? 0);
        sum += weight;
        heaviest = Math.max(heaviest, weight);
      }
      best = Math.max(best, sum - heaviest);
    }
    return best;
  }

  /** The longest run of the query's words that a line has word for word, as it does of an error message. */
  longestPhrase({ file, key }: SearchRow): Phrase {
    const { text, byKey, isComment } = this.#corpus.passagesIn(file);
    let best: Phrase = { words: 0, line: 0, quoted: false };
    for (const line of byKey.get(key)?.lines ?? []) {
      const written = text[line] ?? "";
      if (!isComment[line] && this.#literals.some((literal) => written.includes(literal)))
        return { words: Math.max(wholeString, this.#words.length), line, quoted: true };
      if (this.#starts.size === 0) continue;
      const words = this.#longestRun(plainWords(written.slice(0, longestLine)));
      if (words > best.words) best = { words, line, quoted: !isComment[line] };
    }
    return best;
  }

  #longestRun(words: readonly string[]): number {
    let longest = 0;
    for (let start = 0; start + shortestPhrase <= words.length; start++) {
      for (const at of this.#starts.get(phraseAt(words, start)) ?? []) {
        let length = shortestPhrase;
        while (start + length < words.length && this.#words[at + length] === words[start + length]) length++;
        longest = Math.max(longest, length);
      }
    }
    return longest;
  }
}

function plainWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function phraseAt(words: readonly string[], start: number): string {
  return `${words[start]} ${words[start + 1]} ${words[start + 2]}`;
}
