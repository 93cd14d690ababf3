import type { Declared } from "./plain-bm25.ts";

/** The functions and methods whose first lines codegraph's `explore` shows, in its order. */
export function symbolsShown(text: string, symbols: readonly Declared[]): string[] {
  const files = new Set(symbols.map(({ file }) => file));
  const byPlace = new Map(
    symbols
      .filter(({ kind }) => /function|method/.test(kind))
      .map(({ file, line, symbol }) => [`${file}:${line}`, symbol]),
  );
  const shown = new Set<string>();
  let file: string | undefined;
  for (const line of text.split("\n")) {
    const number = /^(\d+)\t/.exec(line)?.[1];
    const symbol = byPlace.get(`${file}:${number}`);
    if (symbol) shown.add(symbol);
    else if (/^(?:#|\*\*)/.test(line)) file = line.split(/[\s`*]+/).find((word) => files.has(word)) ?? file;
  }
  return [...shown];
}
