import { compareText } from "@rie/model";
import type { SearchRow } from "@rie/store";
import { termsIn } from "../terms/terms.ts";
import type { Corpus } from "./corpus.ts";

/** Words that more rows share would have most files read. */
const mostRows = 200;

/** The rows that may hold some text, since they have all of its terms. None, if that narrows too little. */
export function rowsSpelling(corpus: Corpus, text: string): SearchRow[] {
  const [rarest, ...others] = termsIn(text)
    .map((term) => corpus.matches(term).strengths)
    .sort((a, b) => a.size - b.size);
  const rows = [...(rarest?.keys() ?? [])].filter((row) => others.every((holders) => holders.has(row)));
  return rows.length > mostRows ? [] : rows.sort((a, b) => compareText(a.file, b.file) || compareText(a.key, b.key));
}
