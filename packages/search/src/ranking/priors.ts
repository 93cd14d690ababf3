import { isTestOrExample } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import { fileRanks, isFunctionKind, memoize } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import type { Query } from "../terms/query.ts";

/** "Tests for the cart" and "cart tests" ask for tests. "The test runner" and "fails in a test" do not. */
const asksForTests =
  /\btested\b|\b(?:which|what) (?:test|spec)s?\b|(?<!\ba )\b(?:test|spec|mock|fixture|example)s?(?:\W*$| (?:for|of|that|which|covers?|covering)\b)/i;
/** The code of a manual, and .NET's projects of tests. */
const besideProduct = /^docs?\/|\.\w*Tests?\//;

/** How likely a file is to hold an answer, whatever it matches. 1 is a source file of average centrality. */
export function filePrior({ index, generated }: Corpus, { title, isLong }: Query): (file: string) => number {
  const ranks = fileRanks(index.graph);
  const wantsTests = !isLong && asksForTests.test(title);
  return memoize((file): number => {
    let prior = (ranks.get(file) ?? 0.2) ** 0.06;
    if (!wantsTests && (isTestOrExample(file) || besideProduct.test(file))) prior *= 0.3;
    if (generated.has(file) || traitsOf(file).isDeclarationFile?.(file)) prior *= 0.6;
    return prior;
  });
}

/** Code that does something comes before what only declares, and logic before a one-liner. */
export function kindPrior({ kind, code }: SearchRow): number {
  if (kind === "class") return 0.8;
  if (kind === "file") return 0.7;
  if (!isFunctionKind(kind) && !holdsValue(kind)) return 0.65;
  const least = holdsValue(kind) ? 0.5 : 0.65;
  return least + (1 - least) * Math.min(1, Math.log1p(code / 10) / Math.log1p(10));
}

export function holdsValue(kind: string): boolean {
  return kind === "property" || kind === "variable" || kind === "enum_member";
}
