import { some } from "@rie/model";
import type { Corpus } from "../corpus/corpus.ts";
import { type Mention, mentionsIn } from "../ranking/named.ts";
import { bodyConcept, type Concept, titleConcept } from "./concept.ts";
import { askingWords } from "./english.ts";
import { type Report, readReport } from "./report.ts";
import { identifier, isStopWord, termOf, wordsOf } from "./terms.ts";

export interface Query {
  readonly text: string;
  readonly title: string;
  /** Whether it goes on for long after its title, as an issue does. No one symbol then has most of its words. */
  readonly isLong: boolean;
  readonly concepts: readonly Concept[];
  readonly mentions: readonly Mention[];
  /** The terms of its title in order, with spaces between them. */
  readonly spelling: string;
}

/** Of a body, so many of the most repeated terms are looked up, and so many of the weightiest are kept. */
const mostLookedUp = 250;
const mostKept = 50;
/** The weight of a whole body, which is about that of two titles. */
const mostBodyWeight = 50;
/** BM25's k3: so many repeats earn half of a word's weight. */
const saturation = 2;

/** Any text is a query: nothing in it is syntax. */
export function parseQuery(corpus: Corpus, text: string): Query {
  const report = readReport(text);
  const mentions = mentionsIn(corpus, text, report);
  const words = namesIn(report.title).flatMap((name) =>
    split(corpus, name).map((word, _, { length }) => ({ word, ofName: length > 1 })),
  );
  const concepts = titleConcepts(corpus, words);
  // The words of a name that is found have done their work, and the others say what about it is asked.
  const spent = mentions
    .filter(({ rows, isAsked }) => isAsked && rows.length <= 3)
    .flatMap(({ text }) => wordsOf(text));
  for (const [term, concept] of concepts)
    if (spent.includes(concept.word)) concepts.set(term, { ...concept, weight: concept.weight * 0.6 });
  for (const concept of bodyConcepts(corpus, termCounts(report))) {
    const known = concepts.get(concept.term);
    concepts.set(concept.term, known ? { ...known, weight: known.weight + concept.weight } : concept);
  }
  const spelling = words.flatMap(({ word }) => (isStopWord(word) ? [] : [termOf(word)])).join(" ");
  return {
    text,
    title: report.title,
    isLong: report.body.length > 0,
    mentions,
    spelling,
    concepts: [...concepts.values()],
  };
}

function namesIn(text: string): string[] {
  return text.replace(/(?<=\p{L})['’](?:s|t|re|ve|ll|d|m)\b/gu, "").match(identifier) ?? [];
}

function titleConcepts(corpus: Corpus, words: readonly { word: string; ofName: boolean }[]): Map<string, Concept> {
  const telling = words.filter(({ word }) => !isStopWord(word));
  const onlyAsks = telling.every(({ word }) => askingWords.has(word));
  const concepts = new Map<string, Concept>();
  for (const [position, { word, ofName }] of words.entries()) {
    if (concepts.has(termOf(word))) continue;
    if (isStopWord(word) && telling.length > 0 && !(ofName && word.length > 1)) continue;
    const joined = [`${words[position - 1]?.word ?? ""}${word}`, `${word}${words[position + 1]?.word ?? ""}`];
    const incidental = !onlyAsks && (isStopWord(word) || (!ofName && askingWords.has(word)));
    concepts.set(termOf(word), titleConcept(corpus, word, joined, incidental));
  }
  return concepts;
}

type Counts = Map<string, { readonly word: string; count: number }>;

function termCounts({ body, frames, declared }: Report): Counts {
  const counts: Counts = new Map();
  const add = (word: string, term: string, weight: number): void => {
    const known = counts.get(term);
    if (known) known.count += weight;
    else counts.set(term, { word, count: weight });
  };
  const called = frames.map(({ name = "" }, depth) => ({ text: name, weight: 1 / (1 + depth) }));
  for (const { text, weight } of [...body, ...called]) {
    for (const name of namesIn(text)) {
      if (declared.has(name) || name.length > 80) continue;
      for (const word of wordsOf(name))
        if (!isStopWord(word) && !askingWords.has(word)) add(word, termOf(word), weight);
    }
  }
  return counts;
}

/** A word counts by its rarity and its repeats. However long a body is, it does not drown the title. */
function bodyConcepts(corpus: Corpus, counts: Counts): Concept[] {
  const concepts = [...counts]
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, mostLookedUp)
    .map(([term, { word, count }]) => {
      const concept = bodyConcept(corpus, word, term);
      return { ...concept, weight: (concept.weight * count) / (count + saturation) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostKept);
  const share = Math.min(1, mostBodyWeight / concepts.reduce((sum, { weight }) => sum + weight, 0));
  return concepts.map((concept) => ({ ...concept, weight: concept.weight * share }));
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
