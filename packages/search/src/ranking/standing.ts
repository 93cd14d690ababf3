import { fileRanks, isDeclarationFile } from "@rie/model";
import type { SearchRow } from "@rie/store";
import type { Corpus } from "../corpus/corpus.ts";
import { runsAsOne } from "../corpus/passages.ts";
import type { Query } from "../terms/query.ts";

const sideFolder =
  /(?:^|\/)(?:__)?(?:tests?|specs?|e2e|mocks?|fixtures?|testdata|examples?|samples?|demos?|bench(?:e|mark)?s?)(?:__)?\//i;
const sideName = /[._-](?:test|spec|cy|stories|bench)\.\w+$|(?:^|\/)(?:test_[^/]+|conftest\.py)$|[a-z]Tests?\.\w+$/;

/** Tests, examples and the like: they repeat the product's words, and seldom answer a question about it. */
export function isSideFile(file: string): boolean {
  return sideFolder.test(file) || sideName.test(file);
}

/** How likely a file is to hold an answer, whatever it matches. 1 is a source file of average centrality. */
export function fileStanding({ index, generated }: Corpus, { concepts }: Query): (file: string) => number {
  const ranks = fileRanks(index.graph);
  const wantsTests = concepts.some(({ word }) => /^(?:tests?|tested|specs?|mocks?|fixtures?|examples?)$/.test(word));
  const known = new Map<string, number>();
  return (file) => {
    let standing = known.get(file);
    if (standing === undefined) {
      standing = (ranks.get(file) ?? 0.2) ** 0.06;
      if (isSideFile(file) && !wantsTests) standing *= 0.5;
      if (generated.has(file) || isDeclarationFile(file)) standing *= 0.6;
      known.set(file, standing);
    }
    return standing;
  };
}

/** Code that does something comes before what only declares, and logic before a one-liner. */
export function kindStanding({ kind, code }: SearchRow): number {
  const holdsValue = kind === "property" || kind === "variable" || kind === "enum_member";
  if (kind === "class") return 0.8;
  if (kind === "file") return 0.7;
  if (!runsAsOne(kind) && !holdsValue) return 0.65;
  const least = holdsValue ? 0.5 : 0.65;
  return least + (1 - least) * Math.min(1, Math.log1p(code / 10) / Math.log1p(10));
}
