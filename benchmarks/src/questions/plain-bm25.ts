import fs from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { withIndex } from "../tools/with-index.ts";
import { mostSymbols } from "./sets.ts";

export interface Declared {
  readonly symbol: string;
  readonly file: string;
  readonly kind: string;
  readonly line: number;
  readonly spans: readonly (readonly [number, number])[];
}

/** The baselines are given RIE's symbols, so that all are judged by the same names. */
export function declaredIn(stateDir: string): Declared[] {
  const query = "SELECT file || '#' || key AS symbol, file, kind, line, spans FROM symbols";
  const rows = withIndex(stateDir, (index) =>
    index.prepare<[], Omit<Declared, "spans"> & { spans: string }>(query).all(),
  );
  return rows.map((row) => ({ ...row, spans: JSON.parse(row.spans) }));
}

/** The baseline: BM25 over each symbol's name, path, comment and body. */
export function plainBm25(root: string, symbols: readonly Declared[]): (question: string) => string[] {
  const files = new Map<string, string[]>();
  return bm25Over(
    symbols.map(({ symbol, file, spans }) => {
      const lines = files.get(file) ?? fs.readFileSync(path.join(root, file), "utf8").split("\n");
      files.set(file, lines);
      let first = (spans[0]?.[0] ?? 1) - 1;
      while (/^\s*(?:\/\/|\/?\*)/.test(lines[first - 1] ?? "")) first--;
      return [symbol, lines.slice(first, spans.at(-1)?.[1]).join(" ")];
    }),
  );
}

/** The names of the best texts, by FTS5's own `bm25()` and stemmer, with names split into words. */
export function bm25Over(texts: readonly (readonly [name: string, text: string])[]): (question: string) => string[] {
  const database = new Database(":memory:");
  database.exec("CREATE VIRTUAL TABLE rows USING fts5(name UNINDEXED, words, tokenize = 'porter')");
  const insert = database.prepare("INSERT INTO rows VALUES (?, ?)");
  database.transaction(() => {
    for (const [name, text] of texts) insert.run(name, wordsOf(`${name} ${text}`).join(" "));
  })();
  const best = database.prepare(`SELECT name FROM rows WHERE rows MATCH ? ORDER BY rank LIMIT ${mostSymbols}`).pluck();
  return (question) => {
    const words = wordsOf(question).map((word) => `"${word}"`);
    return words.length > 0 ? (best.all(words.join(" OR ")) as string[]) : [];
  };
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
}
