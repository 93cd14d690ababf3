import { memoize } from "@rie/model";
import type { Concept } from "../terms/concept.ts";
import { isStopWord, termOf, wordsOf } from "../terms/terms.ts";
import { moduleOf, stemOf } from "./paths.ts";

const shortestPart = 3;
/** What a word earns of a concept as its abbreviation, and as one of the words that it runs together. */
const shares = { abbreviation: 0.5, part: 0.7 };

/** The weight of a query that a file's name and its nearest folders have. A name that also says other things earns less. */
export function pathFit(concepts: readonly Concept[]): (file: string) => number {
  const fitOfWord = memoize((word: string) => fitOf(concepts, word));
  const fitsOf = (name: string): Fit[] =>
    wordsOf(name)
      .filter((word) => !isStopWord(word))
      .map(fitOfWord);
  const sum = (all: readonly Fit[], part: keyof Fit): number => all.reduce((total, fit) => total + fit[part], 0);
  return (file) => {
    const name = fitsOf(stemOf(file));
    const folders = fitsOf(moduleOf(file).split("/").slice(-3, -1).join(" "));
    return (sum(name, "weight") * sum(name, "covered")) / Math.max(1, name.length) + sum(folders, "weight");
  };
}

interface Fit {
  readonly weight: number;
  /** How much of the word the query accounts for, up to 1. */
  readonly covered: number;
}

/** File names abbreviate, as `expr` does, and run words together, as `httpcache` does. */
function fitOf(concepts: readonly Concept[], word: string): Fit {
  const own = termOf(word);
  const whole = { weight: 0, covered: 0 };
  const parts = { weight: 0, covered: 0 };
  for (const { word: asked, term, terms, weight, inTitle, incidental } of concepts) {
    const isLoose = inTitle && !incidental && !terms.has(own);
    const isShort = isLoose && word.length >= shortestPart && asked.startsWith(word);
    const share = isShort ? shares.abbreviation : (terms.get(own) ?? 0);
    whole.weight = Math.max(whole.weight, share * weight);
    whole.covered = Math.max(whole.covered, inTitle ? share : share / 2);
    const mayBePart = isLoose && term.length >= shortestPart && word.length >= term.length + 2;
    if (mayBePart && (word.startsWith(term) || own.endsWith(term))) {
      parts.weight += shares.part * weight;
      parts.covered += term.length / own.length;
    }
  }
  return { weight: Math.max(whole.weight, parts.weight), covered: Math.max(whole.covered, Math.min(1, parts.covered)) };
}
