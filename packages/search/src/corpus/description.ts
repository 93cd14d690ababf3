import { isFunctionKind } from "@rie/model";
import type { SearchRow } from "@rie/store";
import { isStopWord, wordsOf } from "../terms/terms.ts";
import type { Corpus } from "./corpus.ts";
import { purposeLines } from "./rows.ts";

const mostWords = 90;
const fewestTerms = 12;

/** A symbol in plain words, for a model that was trained on prose. Nothing, for one that is too slight to ask about. */
export function descriptionOf(corpus: Corpus, { file, key, kind, code }: SearchRow): string | undefined {
  if (code < fewestTerms && kind !== "class" && !(isFunctionKind(kind) && code > 3)) return undefined;
  const passages = corpus.passagesIn(file);
  const passage = passages.byKey.get(key);
  if (!passage) return undefined;
  const wordsIn = (lines: readonly number[]): string[] =>
    lines.flatMap((line) => wordsOf(passages.text[line]?.slice(0, 300) ?? ""));
  const body = passage.lines.filter((line) => line >= (passage.symbol?.line ?? 0)).slice(0, 300);
  const title = wordsOf(key || file.replace(/^.*\/|\.\w+$/g, ""));
  const purpose = wordsIn(purposeLines(passages, passage));
  const remarks = wordsIn(body.filter((line) => passages.isComment[line])).slice(0, mostWords / 2);
  const names = new Set(wordsIn(body.filter((line) => !passages.isComment[line])).filter((word) => !isStopWord(word)));
  const parts = [title, purpose, remarks, [...names]].filter(({ length }) => length > 0);
  return parts
    .map((words) => words.join(" "))
    .join(". ")
    .split(" ")
    .slice(0, mostWords)
    .join(" ");
}
