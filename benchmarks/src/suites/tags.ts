import fs from "node:fs";
import path from "node:path";
import { type Row, table } from "../report/table.ts";
import { atLeast, type Target } from "../report/target.ts";
import { ctags, type Tag } from "../tags/ctags.ts";
import { scalameta } from "../tags/scalameta.ts";
import { allSymbols } from "../tools/all-symbols.ts";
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

async function measure({ codeBase = [], dir }: Run): Promise<Findings> {
  if (codeBase.length === 0) return { blocks: ["Not measured: name some libraries with `--code-base`."], targets: [] };
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const root of codeBase.map((folder) => path.resolve(folder))) {
    const name = path.basename(root);
    const symbols = new Set((await withRepository(root, allSymbols)).map(placeOf));
    const all = fs.readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = all.map((one) => path.relative(root, path.join(one.parentPath, one.name)).replaceAll(path.sep, "/"));
    const [language, files] = languages
      .map(([title, pattern]) => [title, paths.filter((file) => pattern.test(file))] as const)
      .reduce((most, one) => (one[1].length > most[1].length ? one : most));
    const listed = language === "Scala" ? scalameta(root, files, path.join(dir, "scalameta")) : ctags(root, files);
    const missed = listed.filter((tag) => !symbols.has(placeOf(tag)) && !repeatsStruct(root, tag, listed));
    const share = 1 - missed.length / listed.length;
    rows.push([name, language, files.length, listed.length, missed.length, `${Math.floor(share * 1000) / 10}%`]);
    targets.push(atLeast(`${name}: share of the judge's functions, methods and types`, share, 0.98));
    const list = path.join(dir, `${name}-missed-tags.txt`);
    fs.writeFileSync(list, missed.map((tag) => `${tag.file}:${tag.line} ${tag.name}\n`).join(""));
    console.error(`What is missed is listed in ${list}`);
  }
  return { blocks: [table(["Library", "Language", "Files", "Listed", "Missed", "Found"], rows)], targets };
}

/** The judges space operators in their own ways, and leave out the `~` of a destructor or the marks around a name. */
function placeOf({ file, line, name }: Tag): string {
  return `${file}:${line} ${name.replace(/[\s~`]/g, "")}`;
}

/** The end of `typedef struct cart { … } cart;`, which is one symbol at its first name. */
function repeatsStruct(root: string, { file, line, name }: Tag, all: readonly Tag[]): boolean {
  if (!all.some((other) => other.file === file && other.name === name && other.line < line)) return false;
  const text = fs.readFileSync(path.join(root, file), "utf8").split("\n")[line - 1] ?? "";
  return text.replace(/\s/g, "").startsWith(`}${name};`);
}
