import fs from "node:fs";
import path from "node:path";
import { type Row, table } from "../report/table.ts";
import { atLeast, type Target } from "../report/target.ts";
import { ctags, type Tag } from "../tags/ctags.ts";
import { scalameta } from "../tags/scalameta.ts";
import { tryEdits } from "../tags/seeded-edits.ts";
import { allSymbols, type IndexedSymbol } from "../tools/all-symbols.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const tags: Suite = { title: "Symbols of the languages that a query reads", corpora: [], measure };

const languages = Object.entries({
  "C#": /\.cs$/,
  "C and C++": /\.(?:[ch]|cc|hh|[ch]pp|[ch]xx)$/,
  PHP: /\.php$/,
  Ruby: /\.rb$/,
  Scala: /\.scala$/,
});

async function measure({ codeBase = [], dir, uses }: Run): Promise<Findings> {
  if (codeBase.length === 0) return { blocks: ["Not measured: name some libraries with `--code-base`."], targets: [] };
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const root of codeBase.map((folder) => path.resolve(folder))) {
    const name = path.basename(root);
    const [language, files] = mainLanguageOf(root);
    const [symbols, edits] = await withRepository(root, async (repository) => {
      const own = (await allSymbols(repository)).filter(({ file }) => files.has(file));
      return [own, await tryEdits(repository, own, uses)] as const;
    });
    const listed =
      language === "Scala" ? scalameta(root, [...files], path.join(dir, "scalameta")) : ctags(root, [...files]);
    const places = new Set(symbols.flatMap(placesOf));
    const missed = listed.filter((tag) => !places.has(placeOf(tag)) && !repeatsStruct(root, tag, listed));
    const share = 1 - missed.length / listed.length;
    const found = `${Math.floor(share * 1000) / 10}%`;
    const verdicts = [`${edits.blocked} of ${edits.sound}`, `${edits.passed} of ${edits.broken}`];
    rows.push([name, language, files.size, listed.length, missed.length, found, ...verdicts]);
    targets.push(atLeast(`${name}: share of the judge's functions, methods and types`, share, 0.98));
    const list = path.join(dir, `${name}-missed-tags.txt`);
    fs.writeFileSync(list, missed.map((tag) => `${tag.file}:${tag.line} ${tag.name}\n`).join(""));
    console.error(`What is missed is listed in ${list}`);
  }
  const head = [
    "Library",
    "Language",
    "Files",
    "Listed",
    "Missed",
    "Found",
    "Sound edits stopped",
    "Broken ones passed",
  ];
  return { blocks: [table(head, rows)], targets };
}

function mainLanguageOf(root: string): [string, Set<string>] {
  const all = fs.readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = all.map((one) => path.relative(root, path.join(one.parentPath, one.name)).replaceAll(path.sep, "/"));
  return languages
    .map(([title, pattern]): [string, Set<string>] => [title, new Set(paths.filter((file) => pattern.test(file)))])
    .reduce((most, one) => (one[1].size > most[1].size ? one : most));
}

/** Ctags gives the function `TEST(adds) {` the name of its macro, and RIE the name in it. */
function placesOf(symbol: IndexedSymbol): string[] {
  const macro = /^([A-Z][A-Z\d_]+) ?\(/.exec(symbol.signature)?.[1];
  return [placeOf(symbol), ...(macro ? [placeOf({ ...symbol, name: macro })] : [])];
}

/** The judges space operators in their own ways, mark destructors or not, and put an interface before a method's name. */
function placeOf({ file, line, name }: Tag): string {
  return `${file}:${line} ${name.replace(/[\s~`]|^[\w.]+\.(?=\w)/g, "")}`;
}

/** The end of `typedef struct cart { … } cart;`, which is one symbol at its first name. */
function repeatsStruct(root: string, { file, line, name }: Tag, all: readonly Tag[]): boolean {
  if (!all.some((other) => other.file === file && other.name === name && other.line < line)) return false;
  const text = fs.readFileSync(path.join(root, file), "utf8").split("\n")[line - 1] ?? "";
  return text.replace(/\s/g, "").startsWith(`}${name};`);
}
