import { isTestOrExample } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import { fileRanks, isFunctionKind, memoize } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import type { Query } from "../terms/query.ts";

/** How likely a file is to hold an answer, whatever it matches. 1 is a source file of average centrality. */
export function filePrior({ index, generated }: Corpus, { concepts }: Query): (file: string) => number {
  const ranks = fileRanks(index.graph);
  const wantsTests = concepts.some(({ word }) => /^(?:tests?|tested|specs?|mocks?|fixtures?|examples?)$/.test(word));
  return memoize((file): number => {
    let prior = (ranks.get(file) ?? 0.2) ** 0.06;
    if (isTestOrExample(file) && !wantsTests) prior *= 0.5;
    if (generated.has(file) || traitsOf(file).isDeclarationFile?.(file)) prior *= 0.6;
    return prior;
  });
}

/** Code that does something comes before what only declares, and logic before a one-liner. */
export function kindPrior({ kind, code }: SearchRow): number {
  const holdsValue = kind === "property" || kind === "variable" || kind === "enum_member";
  if (kind === "class") return 0.8;
  if (kind === "file") return 0.7;
  if (!isFunctionKind(kind) && !holdsValue) return 0.65;
  const least = holdsValue ? 0.5 : 0.65;
  return least + (1 - least) * Math.min(1, Math.log1p(code / 10) / Math.log1p(10));
}
