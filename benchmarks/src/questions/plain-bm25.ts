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

/** The baseline: FTS5's own `bm25()` and stemmer, over each symbol's name, path, comment and body, split into words. */
export function plainBm25(root: string, symbols: readonly Declared[]): (question: string) => string[] {
  const database = new Database(":memory:");
  database.exec("CREATE VIRTUAL TABLE rows USING fts5(symbol UNINDEXED, words, tokenize = 'porter')");
  const insert = database.prepare("INSERT INTO rows VALUES (?, ?)");
  const files = new Map<string, string[]>();
  database.transaction(() => {
    for (const { symbol, file, spans } of symbols) {
      const lines = files.get(file) ?? fs.readFileSync(path.join(root, file), "utf8").split("\n");
      files.set(file, lines);
      let first = (spans[0]?.[0] ?? 1) - 1;
      while (/^\s*(?:\/\/|\/?\*)/.test(lines[first - 1] ?? "")) first--;
      insert.run(symbol, wordsOf([symbol, ...lines.slice(first, spans.at(-1)?.[1])].join(" ")).join(" "));
    }
  })();
  const best = database
    .prepare(`SELECT symbol FROM rows WHERE rows MATCH ? ORDER BY rank LIMIT ${mostSymbols}`)
    .pluck();
  return (question) =>
    best.all(
      wordsOf(question)
        .map((word) => `"${word}"`)
        .join(" OR "),
    ) as string[];
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
}
