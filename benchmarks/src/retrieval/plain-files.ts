import fs from "node:fs";
import path from "node:path";
import { bm25Over } from "../questions/plain-bm25.ts";

const source = /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|java|kt|cs|[ch]|cc|[ch]pp|php|rb|scala|swift|ex)$/;
const testOrDocs = /(?:^|[/._-])(?:tests?|testing|specs?|fixtures?|examples?|docs?)[/._-]|Tests?[./]/;

export function isProductCode(file: string): boolean {
  return source.test(file) && !testOrDocs.test(file);
}

/** The baseline: BM25 over the path and the text of each source file that is no test and no part of the docs. */
export function plainFiles(root: string): (text: string) => string[] {
  const files = fs
    .readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(root, path.join(parentPath, name)).replaceAll(path.sep, "/"))
    .filter(isProductCode)
    .sort();
  return bm25Over(files.map((file) => [file, fs.readFileSync(path.join(root, file), "utf8")]));
}
