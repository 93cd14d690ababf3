import fs from "node:fs";
import type { CorpusName } from "../corpora/lay-out.ts";

export interface Question {
  readonly corpus: CorpusName;
  readonly kind: "named" | "described" | "flow";
  readonly question: string;
  /** The needs of an answer. One of each need's symbols meets it. */
  readonly answers: readonly (readonly string[])[];
}

/** The first two have a target. The last took no part in tuning. */
export const setNames = ["typeorm", "element-and-rxjs", "more-typeorm", "held-out"] as const;

export const mostSymbols = 10;

export function questionsOf(set: (typeof setNames)[number]): Question[] {
  return JSON.parse(fs.readFileSync(new URL(`../questions/${set}.json`, import.meta.url), "utf8"));
}

export function isMet({ answers }: Question, symbols: readonly string[]): boolean {
  const first = symbols.slice(0, mostSymbols);
  return answers.every((need) => need.some((symbol) => first.includes(symbol)));
}
